import type { Order } from '../../../contract/api/orders/orders.ts';
import { api } from '../../platform/api.ts';
import { sendOnce } from '../../platform/once.ts';
import { ConfirmSheet } from '../../platform/sheets/Sheets.tsx';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';

export function CancelSheet({
  order: { id, paymentStatus, receiptStatus, total },
  onClose,
}: {
  order: Order;
  onClose: () => void;
}) {
  const t = useOrderTexts();
  return (
    <ConfirmSheet
      title={t('cancelAsk')}
      note={(paymentStatus === 'paid' && total > 0) || receiptStatus === 'pending' ? t('cancelPaid') : undefined}
      confirm={t('cancel')}
      isDangerous
      run={() =>
        sendOnce(`cancel-order:${id}`, (idempotencyKey) =>
          api('POST /api/orders/{id}/cancel', { params: { id } }, { idempotencyKey }),
        )
      }
      done={t('cancelDone')}
      onClose={onClose}
    />
  );
}
