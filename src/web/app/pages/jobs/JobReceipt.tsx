import { Printer } from 'lucide-react';
import { Navigate, useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { Receipt } from '../../../features/jobs/bill/Receipt.tsx';
import { useBillTexts } from '../../../features/jobs/bill/texts.ts';
import { useRequest } from '../../../features/requests/api.ts';
import { isAbsent } from '../../../platform/api.ts';
import { useOrderTexts } from '../../../shared/shop/order-texts.ts';
import { Button } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import NotFound from '../site/NotFound.tsx';

export default function JobReceipt() {
  const t = useBillTexts();
  const orderTexts = useOrderTexts();
  const { id = '' } = useParams();
  const query = useRequest(id);
  const job = paths.request(id);
  if (isAbsent(query.error)) return <NotFound />;

  const printButton = query.data && (
    <Button icon={Printer} onClick={() => print()}>
      {orderTexts('print')}
    </Button>
  );
  return (
    <Page title={t('receiptNumber', { id })} back={job} aside={printButton}>
      <Loaded query={query}>
        {(request) =>
          request.bill?.completedAt ? <Receipt request={request} bill={request.bill} /> : <Navigate to={job} replace />
        }
      </Loaded>
    </Page>
  );
}
