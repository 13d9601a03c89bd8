import { OrderHistory } from '../../features/orders/OrderHistory.tsx';
import { useShellTexts } from '../../i18n/shell.ts';
import { Page } from '../../ui/Page.tsx';

export default function MyOrders() {
  const t = useShellTexts();
  return (
    <Page title={t('myOrders')} back="/products-category">
      <OrderHistory />
    </Page>
  );
}
