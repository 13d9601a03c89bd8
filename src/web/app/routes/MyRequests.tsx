import { Plus } from 'lucide-react';
import { RequestHistory } from '../../features/requests/RequestHistory.tsx';
import { useCommonTexts } from '../../i18n/common.ts';
import { useRequestTexts } from '../../i18n/requests.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';

export default function MyRequests() {
  const t = useRequestTexts();
  const common = useCommonTexts();
  const request = (
    <ButtonLink variant="tint" icon={Plus} to="/add-service-request" className="max-md:px-3 max-md:text-sm">
      {common('requestWorker')}
    </ButtonLink>
  );
  return (
    <Page title={t('myRequests')} aside={request}>
      <RequestHistory />
    </Page>
  );
}
