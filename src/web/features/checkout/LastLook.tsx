import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Quote } from '../../../contract/api/cart/cart.ts';
import { showQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import type { WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import { useFormat } from '../../i18n/format.ts';
import { CouponRow } from '../../shared/coupons/CouponRow.tsx';
import { FeeLines } from '../../shared/delivery/FeeLines.tsx';
import { useTextsOfOrder } from '../../shared/delivery/pick-up-texts.ts';
import { LineNote } from '../../shared/shop/quantity/LineNote.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../ui/Dialog.tsx';
import { Row } from '../../ui/Text.tsx';

interface Props {
  quote: Quote;
  way: WayToPay;
  destination: ReactNode;
  isBusy: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** A summary to confirm. On a phone, the order button is in view while the quantities, address and method are not. */
export function LastLook({ quote, way, destination, isBusy, onConfirm, onClose }: Props) {
  const t = useTextsOfOrder(quote);
  const format = useFormat();
  return (
    <Dialog title={t('lastLook')} onClose={onClose}>
      <ul className="rounded-control bg-sand-100 px-3 py-2">
        {quote.lines.map((line) => (
          <li key={line.productId} className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3">
            <bdi className="truncate">{line.productName}</bdi>
            <b>× {showQuantity(line)}</b>
            <LineNote note={line.note} className="col-span-2 mb-1" />
          </li>
        ))}
      </ul>
      {destination}
      <dl className="flex flex-col gap-1">
        <CouponRow code={quote.coupon?.code} discount={quote.couponDiscount} />
        <FeeLines {...quote} />
        <Row label={t('paymentMethod')}>{t(quote.total === 0 ? 'nothingToPay' : way)}</Row>
      </dl>
      <SheetFoot>
        <Button icon={Check} isBusy={isBusy} onClick={onConfirm}>
          {t('confirmFor', { amount: format.pounds(quote.total) })}
        </Button>
      </SheetFoot>
    </Dialog>
  );
}
