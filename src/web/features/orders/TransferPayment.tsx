import { Landmark, ReceiptText } from 'lucide-react';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { shrinkPhoto } from '../../platform/photos.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { FilePicker } from '../../ui/pictures/Photo.tsx';
import { UserText } from '../../ui/Text.tsx';
import { TransferDetails } from './TransferDetails.tsx';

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

  const title = t('transferTitle', { amount: format.pounds(order.total) });
  const details = <TransferDetails>{transferDetails ?? t('askForDetails')}</TransferDetails>;
  const deadline = payBy && <p className="mt-2">{t('payBefore', { when: format.moment(payBy) })}</p>;
  if (receiptStatus !== 'refused') {
    return (
      <Notice tone="waiting" icon={Landmark} title={title} actions={picker}>
        {details}
        {deadline}
      </Notice>
    );
  }

  return (
    <>
      <Notice tone="danger" title={t('event.receiptRefused')} actions={picker}>
        <p className="font-bold">
          <UserText>{timeline.findLast(({ kind }) => kind === 'receiptRefused')?.note ?? ''}</UserText>
        </p>
        {t('notTwice')}
        {deadline}
      </Notice>
      <Disclosure icon={Landmark} title={t('ifNotSent')}>
        <div>
          {title}
          {details}
        </div>
      </Disclosure>
    </>
  );
}
