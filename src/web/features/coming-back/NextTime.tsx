import { NotebookText, Repeat } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { ReminderButton } from './reminders/ReminderButton.tsx';
import { useComingBackTexts } from './texts.ts';

/** On a completed job's page, for its customer. */
export function NextTime({ requestId }: { requestId: number }) {
  const t = useComingBackTexts();
  return (
    <section className="flex flex-col gap-2 card p-3">
      <h2>{t('nextTime')}</h2>
      <ButtonLink icon={Repeat} to={paths.bookAgain(requestId)}>
        {t('bookAgain')}
      </ButtonLink>
      <div className="grid grid-cols-2 gap-2">
        <ReminderButton requestId={requestId} variant="tint" className="px-2! text-sm" />
        <ButtonLink variant="tint" icon={NotebookText} to={paths.homeLog(`job-${requestId}`)} className="px-2! text-sm">
          {t('homeLog')}
        </ButtonLink>
      </div>
    </section>
  );
}
