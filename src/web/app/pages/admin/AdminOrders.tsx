import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { ExportButton, OrderTable } from '../../../features/orders/admin/OrderTable.tsx';
import { later } from '../../../platform/later.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Skeleton } from '../../../ui/States.tsx';

const OrderReview = later(async () => (await import('../../../features/orders/admin/OrderReview.tsx')).OrderReview, {
  meanwhile: <Skeleton />,
});
const OrderRuns = later(async () => (await import('../../../features/couriers/admin/OrderRuns.tsx')).OrderRuns);

export default function AdminOrders() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <TablePage
      path={paths.admin.orders()}
      actions={<ExportButton />}
      title={t('orders')}
      detail={id && <OrderReview key={id} id={id} Runs={OrderRuns} />}
    >
      <OrderTable />
    </TablePage>
  );
}
