import { BellOff, Check } from 'lucide-react';
import { useId, useState } from 'react';
import type { Reminder } from '../../../../contract/api/coming-back/reminders.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { nextReminderDay, type Rhythm } from '../../../../contract/rules/reminders.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { useRebooking, useReminders } from '../api.ts';
import { useReminderTexts, useRhythmWords } from './texts.ts';

const GAPS = [1, 2, 3, 6];
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

interface Props {
  requestId: number;
  onClose: () => void;
}

/** Sets, changes or stops the reminder of a completed job. */
export function ReminderSheet({ requestId, onClose }: Props) {
  const t = useReminderTexts();
  const [rebooking, reminders] = [useRebooking(requestId), useReminders()];
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <Loaded query={rebooking}>
        {({ lastDoneOn }) => (
          <Loaded query={reminders}>
            {(all) => (
              <Choices
                {...{ requestId, lastDoneOn, onClose }}
                stored={all.find(({ requestIds }) => requestIds.includes(requestId))}
              />
            )}
          </Loaded>
        )}
      </Loaded>
    </Dialog>
  );
}

function Choices({ requestId, lastDoneOn, stored, onClose }: Props & { lastDoneOn: string; stored?: Reminder }) {
  const t = useReminderTexts();
  const format = useFormat();
  const { monthName } = useRhythmWords();
  const group = useId();
  const today = cairoDay(useNow());
  const [chosen, choose] = useState<Rhythm>();
  const rhythm = chosen ?? stored ?? { month: Number(lastDoneOn.slice(5, 7)), everyMonths: null };
  const { month, everyMonths } = rhythm;
  // The API takes other gaps too.
  const gaps = [...new Set([...GAPS, stored?.everyMonths ?? 1])].toSorted((a, b) => a - b);

  const params = { id: requestId };
  const body = { month: month ?? undefined, everyMonths: everyMonths ?? undefined };
  const save = useAction(() => api('PUT /api/requests/{id}/reminder', { params, body }), {
    done: t('saved'),
    onDone: onClose,
  });
  const stop = useAction(() => api('DELETE /api/requests/{id}/reminder', { params }), {
    done: t('stopped'),
    onDone: onClose,
  });

  return (
    <>
      <ChoiceGroup label={t('fewMonths')} className="grid-cols-2">
        {gaps.map((count) => (
          <Choice
            key={count}
            name={group}
            checked={everyMonths === count}
            onChange={() => choose({ month: null, everyMonths: count })}
          >
            {t('everyMonths', { count })}
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup label={t('yearlyIn')} className="grid-cols-3">
        {MONTHS.map((one) => (
          <Choice
            key={one}
            name={group}
            checked={month === one}
            onChange={() => choose({ month: one, everyMonths: null })}
          >
            {monthName(one)}
          </Choice>
        ))}
      </ChoiceGroup>
      <SheetFoot>
        <p role="status" className="text-center text-sm text-muted">
          <b className="block text-ink">
            {t('nextOn', { day: format.fullDate(nextReminderDay(rhythm, lastDoneOn, today)) })}
          </b>
          {t('booksNothing')}
        </p>
        <Button icon={Check} isBusy={save.isPending} onClick={() => save.mutate()}>
          {t('save')}
        </Button>
        {stored && (
          <Button variant="quietDanger" icon={BellOff} isBusy={stop.isPending} onClick={() => stop.mutate()}>
            {t('stop')}
          </Button>
        )}
      </SheetFoot>
    </>
  );
}
