// What an order shows when it was placed for a job.
import { CalendarClock, Check, PackageSearch, X } from 'lucide-react';
import { Link } from 'react-router';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { canMove } from '../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { showQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { Opens } from '../../platform/sheets/Sheets.tsx';
import { useIsBarredFrom } from '../../shared/console/permissions.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { UserText } from '../../ui/Text.tsx';
import { useOrder } from './api.ts';
import { CancelSheet } from './CancelSheet.tsx';

export function ForJob({ order: { requestId, neededBy, hold, status } }: { order: Order }) {
  const t = useOrderTexts();
  const format = useFormat();
  const mayOpenJob = !useIsBarredFrom('requests');
  if (!requestId) return null;
  const isDue = neededBy && (status === 'placed' || status === 'shipped');
  return (
    <Notice tone="info" icon={CalendarClock}>
      {isDue && <p className="font-bold">{t('neededBy', { when: format.appointment(neededBy) })}</p>}
      {hold && <p>{t(`hold.${hold}`)}</p>}
      {mayOpenJob ? (
        <Link to={paths.request(requestId)} className="-my-3 block py-3 underline">
          {t('forJob', { id: requestId })}
        </Link>
      ) : (
        <p>{t('forJob', { id: requestId })}</p>
      )}
    </Notice>
  );
}

export function KeepOrCancel({ order }: { order: Order }) {
  const t = useOrderTexts();
  const format = useFormat();
  const keep = useAction(() => api('POST /api/orders/{id}/keep', { params: { id: order.id } }), {
    done: t('event.kept'),
  });
  if (!canMove('keep', order, 'buyer')) return null;
  // An unpaid order may run out of time first.
  const expiresFirst =
    order.payBy && order.chooseBy && order.payBy < order.chooseBy && order.receiptStatus !== 'pending';
  const cancelledAt = expiresFirst ? order.payBy : order.chooseBy;

  const actions = (
    <>
      <Button icon={Check} isBusy={keep.isPending} onClick={() => keep.mutate()} className="px-2!">
        {t('keep')}
      </Button>
      <Opens variant="outline" icon={X} label={t('notWanted')} className="px-1! text-sm">
        {(close) => <CancelSheet order={order} onClose={close} />}
      </Opens>
    </>
  );
  return (
    <Notice
      tone="waiting"
      icon={PackageSearch}
      title={t('stillWanted', { amount: format.pounds(order.total) })}
      actions={actions}
    >
      <p>{format.list(order.products.map((line) => `\u2068${line.name}\u2069 × ${showQuantity(line)}`))}</p>
      <p>
        <UserText>
          {format.list([order.shippingAddress, format.place({ area: order.city, city: order.state })])}
        </UserText>
      </p>
      {cancelledAt && (
        <p className="text-muted">
          {expiresFirst
            ? t('payBefore', { when: format.moment(cancelledAt) })
            : t('cancelsAt', { when: format.date(cancelledAt) })}
        </p>
      )}
    </Notice>
  );
}

export function StrandedOrder({ id }: { id: number }) {
  const { data } = useOrder(String(id));
  return data && <KeepOrCancel order={data} />;
}
