import { OnePerson } from '../../../features/people/OnePerson.tsx';
import { AllRequests } from '../../../features/requests/lists/AllRequests.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function AdminRequests() {
  const t = useConsoleTexts();
  return (
    <Page title={t('requests')} width="wide">
      <OnePerson>{(userId) => <AllRequests userId={userId} />}</OnePerson>
    </Page>
  );
}
