import { CircleCheck, PhoneIncoming, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '../../../contract/rules/paths.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { focusOnShow } from './focus-on-show.ts';
import { useTexts } from './texts.ts';

/** Takes a form's place once it has been sent, so that a second Enter starts the next call and books nothing. */
export function CallDone({ onMore, children }: { onMore: () => void; children: ReactNode }) {
  const t = useTexts();
  return (
    <section aria-label={t('done')} className="flex flex-col gap-4 card p-4 md:p-6">
      <h2 className="flex items-center gap-2 text-lg text-success">
        <CircleCheck size={24} />
        {t('done')}
      </h2>
      {children}
      <div className="grid gap-2 sm:grid-cols-2">
        <ButtonLink ref={focusOnShow} variant="main" icon={PhoneIncoming} to={paths.admin.caller()}>
          {t('nextCall')}
        </ButtonLink>
        <Button variant="outline" icon={Plus} onClick={onMore}>
          {t('somethingElse')}
        </Button>
      </div>
    </section>
  );
}
