import { Landmark, ReceiptText } from 'lucide-react';
import type { Order } from '../../../contract/orders.ts';
import { useFormat } from '../../i18n/format.ts';
import { useOrderTexts } from '../../i18n/orders.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { shrinkPhoto } from '../../platform/photos.ts';
import { Notice } from '../../ui/Notice.tsx';
import { FilePicker } from '../../ui/Photo.tsx';
import { UserText } from '../../ui/Text.tsx';

/** For an order that awaits its transfer. */
export function TransferPayment({ order }: { order: Order }) {
  const t = useOrderTexts();
  const format = useFormat();
  const { id, receiptStatus, transferDetails, payBy, timeline } = order;
  const upload = useAction(
    async (file: File) =>
      api('POST /api/orders/{id}/receipt', { params: { id }, body: { file: await shrinkPhoto(file) } }),
    { done: t('receiptThanks') },
  );

  const isPending = receiptStatus === 'pending';
  const picker = (
    <FilePicker
      variant={isPending ? 'outline' : 'main'}
      icon={ReceiptText}
      isBusy={upload.isPending}
      onPick={([file]) => file && upload.mutate(file)}
    >
      {t(isPending ? 'changeReceipt' : 'sendReceipt')}
    </FilePicker>
  );
  if (isPending) {
    return (
      <Notice tone="waiting" title={t('receiptPending')} actions={picker}>
        {t('receiptPendingHow')}
      </Notice>
    );
  }

  return (
    <>
      {receiptStatus === 'refused' && (
        <Notice tone="danger" title={t('event.receiptRefused')}>
          <UserText>{timeline.findLast(({ kind }) => kind === 'receiptRefused')?.note ?? ''}</UserText>
        </Notice>
      )}
      <Notice
        tone="waiting"
        icon={Landmark}
        title={t('transferTitle', { amount: format.pounds(order.total) })}
        actions={picker}
      >
        <p className="mb-2 text-base font-bold">
          <UserText>{transferDetails ?? t('askForDetails')}</UserText>
        </p>
        {payBy && t('payBefore', { when: format.moment(payBy) })}
      </Notice>
    </>
  );
}
