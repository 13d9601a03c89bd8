import { Printer } from 'lucide-react';
import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { useOrder } from '../../../features/orders/api.ts';
import { Invoice } from '../../../features/orders/Invoice.tsx';
import { isAbsent } from '../../../platform/api.ts';
import { useLogin } from '../../../platform/login.ts';
import { useOrderTexts } from '../../../shared/shop/order-texts.ts';
import { Button } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import NotFound from '../site/NotFound.tsx';

export default function OrderInvoice() {
  const t = useOrderTexts();
  const { id = '' } = useParams();
  const query = useOrder(id);
  const back = useLogin()?.role === 'Admin' ? paths.admin.orders(id) : paths.orders(id);
  if (isAbsent(query.error)) return <NotFound />;

  const printButton = query.data && (
    <Button icon={Printer} onClick={() => print()}>
      {t('print')}
    </Button>
  );
  return (
    <Page title={t('invoiceNumber', { id })} back={back} aside={printButton} width="roomy">
      <Loaded query={query}>{(order) => <Invoice order={order} />}</Loaded>
    </Page>
  );
}
