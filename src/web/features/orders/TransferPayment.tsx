import { Landmark, ReceiptText } from 'lucide-react';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { shrinkPhoto } from '../../platform/photos.ts';
import { TransferAccounts } from '../../shared/payments/TransferAccounts.tsx';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { FilePicker } from '../../ui/pictures/Photo.tsx';
import { UserText } from '../../ui/Text.tsx';

function ReceiptPicker({ order: { id, receiptStatus }, isMain }: { order: Order; isMain: boolean }) {
  const t = useOrderTexts();
  const upload = useAction(
    async (file: File) =>
      api('POST /api/orders/{id}/receipt', { params: { id }, body: { file: await shrinkPhoto(file) } }),
    { done: t('receiptThanks') },
  );
  return (
    <FilePicker
      variant={isMain ? 'main' : 'outline'}
      icon={ReceiptText}
      isBusy={upload.isPending}
      onPick={([file]) => file && upload.mutate(file)}
    >
      {t(receiptStatus === 'pending' ? 'changeReceipt' : 'sendReceipt')}
    </FilePicker>
  );
}

function WhyRefused({ order: { timeline } }: { order: Order }) {
  return (
    <p className="font-bold">
      <UserText>{timeline.findLast(({ kind }) => kind === 'receiptRefused')?.note ?? ''}</UserText>
    </p>
  );
}

/** For a cancelled order, whose buyer may have sent the money all the same. */
export function LateReceipt({ order }: { order: Order }) {
  const t = useOrderTexts();
  const values = { amount: useFormat().pounds(order.total) };
  const { receiptStatus } = order;
  const picker = <ReceiptPicker order={order} isMain={receiptStatus === 'refused'} />;

  if (receiptStatus === 'pending')
    return (
      <Notice tone="waiting" title={t('receiptPending')} actions={picker}>
        {t('refundOnceFound', values)}
      </Notice>
    );
  if (receiptStatus === 'refused') {
    return (
      <Notice tone="danger" title={t('event.receiptRefused')} actions={picker}>
        <WhyRefused order={order} />
        {t('proveTransfer')} {t('refundOnceFound', values)}
      </Notice>
    );
  }
  return (
    <Disclosure icon={Landmark} title={t('ifSent')}>
      <p>
        {t('proveTransfer')} {t('refundOnceFound', values)}
      </p>
      {picker}
    </Disclosure>
  );
}

/** For an order that awaits its transfer. */
export function TransferPayment({ order }: { order: Order }) {
  const t = useOrderTexts();
  const format = useFormat();
  const { receiptStatus, transferAccounts, payBy } = order;
  const isPending = receiptStatus === 'pending';
  const picker = <ReceiptPicker order={order} isMain={!isPending} />;
  if (isPending) {
    return (
      <Notice tone="waiting" title={t('receiptPending')} actions={picker}>
        {t('receiptPendingHow')}
      </Notice>
    );
  }

  const title = t('transferTitle', { amount: format.pounds(order.total) });
  const details =
    transferAccounts.length > 0 ? (
      <TransferAccounts accounts={transferAccounts} chosen={order.wayToPay} />
    ) : (
      <p className="font-bold">{t('askForDetails')}</p>
    );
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
        <WhyRefused order={order} />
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
