import { paths } from '../../../../contract/rules/paths.ts';
import { ReminderList } from '../../../features/coming-back/reminders/ReminderList.tsx';
import { useComingBackTexts } from '../../../features/coming-back/texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function Reminders() {
  const t = useComingBackTexts();
  return (
    <Page title={t('reminders')} back={paths.customerAccount}>
      <ReminderList />
    </Page>
  );
}
