import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { ExportButton, OrderTable } from '../../../features/orders/admin/OrderTable.tsx';
import { later } from '../../../platform/later.tsx';
import { useMay } from '../../../shared/console/permissions.ts';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Skeleton } from '../../../ui/States.tsx';
import { Permitted } from '../../layouts/Permitted.tsx';

const OrderReview = later(async () => (await import('../../../features/orders/admin/OrderReview.tsx')).OrderReview, {
  meanwhile: <Skeleton />,
});
const OrderRuns = later(async () => (await import('../../../features/couriers/admin/OrderRuns.tsx')).OrderRuns);

export default function AdminOrders() {
  const t = useConsoleTexts();
  const { id } = useParams();
  const may = useMay();
  const review = id && <OrderReview key={id} id={id} Runs={OrderRuns} />;
  // Support reaches an order from its job or its caller, and has no list.
  if (review && !may('listOrders')) {
    return (
      <div className="flex flex-col gap-4 p-4 lg:p-6">
        <title>{t('orders')}</title>
        <h1 className="sr-only">{t('orders')}</h1>
        {review}
      </div>
    );
  }
  return (
    <Permitted permission="listOrders">
      <TablePage path={paths.admin.orders()} actions={<ExportButton />} title={t('orders')} detail={review}>
        <OrderTable />
      </TablePage>
    </Permitted>
  );
}
