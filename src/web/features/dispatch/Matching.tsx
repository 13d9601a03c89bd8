import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import type { Dispatch } from '../../../contract/api/dispatch/dispatch.ts';
import { isAssignable } from '../../../contract/rules/dispatch.ts';
import { PersonLink } from '../../shared/console/PersonLink.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Section } from '../../ui/Page.tsx';
import { CallWorker } from './CallWorker.tsx';
import { CandidateLine } from './CandidateLine.tsx';
import { useDispatchTexts } from './texts.ts';

/** How many are shown at first. The excluded come last, and matter only while the request has no worker. */
const AT_FIRST = { all: 6, excluded: 3 };

/** Who matched a request, and who was left out and why. */
export function Matching({ dispatch, onAssign }: { dispatch: Dispatch; onAssign: (workerId: string) => void }) {
  const t = useDispatchTexts();
  const [showsAll, setShowsAll] = useState(false);
  const { can, reason } = dispatch;
  const mayAssign = can.assign || can.reassign;
  // Who is free or near today says nothing about a request that is settled.
  const workers = dispatch.workers.filter(({ state }) => mayAssign || (state !== 'matched' && state !== 'excluded'));
  const { told, opened, declined, offered } = reason;
  const matched = workers.filter(({ state }) => state !== 'excluded').length;
  const shown = showsAll ? workers.length : Math.min(AT_FIRST.all, matched + (can.assign ? AT_FIRST.excluded : 0));
  if (workers.length === 0 && !mayAssign) return null;

  return (
    <Section title={t('workers')} className="gap-1! card p-4">
      <p className="text-sm text-muted">
        {workers.length > 0 ? t('counts', { told, opened, declined, offered }) : t('noneOfTrade')}
      </p>
      <ul className="divide-y empty:hidden">
        {workers.slice(0, shown).map((worker) => (
          <li key={worker.workerId} className="flex flex-wrap items-center gap-2 py-2.5 *:first:basis-52">
            <CandidateLine worker={worker} name={<PersonLink person={{ id: worker.workerId, name: worker.name }} />} />
            <span className="ms-auto flex gap-2">
              <CallWorker worker={worker} />
              {mayAssign && isAssignable(worker) && (
                <IconButton
                  icon={UserPlus}
                  label={t('assignName', { name: worker.name })}
                  onClick={() => onAssign(worker.workerId)}
                  className="border border-petrol-700 text-petrol-700"
                />
              )}
            </span>
          </li>
        ))}
      </ul>
      {workers.length > shown && (
        <Button variant="quiet" onClick={() => setShowsAll(true)}>
          {t('showAll', { count: workers.length - shown })}
        </Button>
      )}
    </Section>
  );
}
