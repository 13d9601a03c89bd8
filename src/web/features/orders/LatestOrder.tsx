import { Package } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { useApi } from '../../platform/queries.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';

const useTexts = defineTexts({
  latestArrived: { ar: 'آخر طلب ليك وصلنا', en: 'We have your latest order' },
  number: { ar: 'طلب رقم {{id}}', en: 'Order {{id}}' },
});

/** Shown with an empty cart. If the answer to an order was lost, this is how the buyer learns that it was placed. */
export function LatestOrder() {
  const t = useTexts();
  const format = useFormat();
  const order = useApi('GET /api/orders', { query: { pageSize: 1 } }, { staleTime: 0 }).data?.items[0];
  if (order?.status !== 'placed') return null;

  const link = <ButtonLink to={paths.orders(order.id)}>{t('number', { id: order.id })}</ButtonLink>;
  return (
    <Notice tone="success" icon={Package} title={t('latestArrived')} actions={link}>
      {format.list([format.pounds(order.total), format.moment(order.createdAt)])}
    </Notice>
  );
}
