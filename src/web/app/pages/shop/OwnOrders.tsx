import { paths } from '../../../../contract/rules/paths.ts';
import { OrderHistory } from '../../../features/orders/OrderHistory.tsx';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function OwnOrders() {
  const t = useShellTexts();
  return (
    <Page title={t('myOrders')} back={paths.shop()}>
      <OrderHistory />
    </Page>
  );
}
