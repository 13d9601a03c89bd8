import { Check, MapPin } from 'lucide-react';
import type { Quote } from '../../../contract/api/cart/cart.ts';
import { showQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import type { WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import { useFormat } from '../../i18n/format.ts';
import { CouponRow } from '../../shared/coupons/CouponRow.tsx';
import { AddressText } from '../../shared/addresses/AddressText.tsx';
import { Counter } from '../../shared/delivery/Counter.tsx';
import { FeeLines } from '../../shared/delivery/FeeLines.tsx';
import { useTextsOfOrder } from '../../shared/delivery/pick-up-texts.ts';
import { OrderNote, SlotLine } from '../../shared/delivery/SlotLine.tsx';
import { useDistrict } from '../../shared/places/api.ts';
import { LineNote } from '../../shared/shop/quantity/LineNote.tsx';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../ui/Dialog.tsx';
import { Row } from '../../ui/Text.tsx';
import type { CheckoutState } from './checkout-form.ts';
import { badgeStyle, RecipientLine } from './RecipientFields.tsx';
import { useCheckoutTexts } from './texts.ts';

interface Props {
  quote: Quote;
  way: WayToPay;
  checkout: CheckoutState;
  isBusy: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** A summary to confirm. On a phone, the order button is in view while the quantities, address and method are not. */
export function LastLook({ quote, way, checkout, isBusy, onConfirm, onClose }: Props) {
  const t = useCheckoutTexts();
  const order = useTextsOfOrder(quote);
  const shop = useShopTexts();
  const format = useFormat();
  const { values, address, counter, slot } = checkout;
  const district = useDistrict(address.value.districtId);
  return (
    <Dialog title={t('lastLook')} onClose={onClose}>
      <ul className="flex flex-col gap-1 rounded-control bg-sand-100 px-3 py-2 text-sm">
        {quote.lines.map((line) => (
          <li key={line.productId} className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3">
            <bdi className="wrap-anywhere">{line.productName}</bdi>
            <b>× {showQuantity(line)}</b>
            <LineNote note={line.note} className="col-span-2" />
          </li>
        ))}
      </ul>

      <RecipientLine {...values} />
      {counter ? (
        <Counter {...counter} />
      ) : (
        <div className="flex items-center gap-3">
          <MapPin className={badgeStyle} />
          <AddressText address={{ ...address.value, area: district?.name ?? address.value.area }} />
        </div>
      )}
      {slot.slot && <SlotLine slot={slot.slot} />}
      <OrderNote note={values.note} />

      <dl className="flex flex-col gap-1">
        <Row label={shop('goods')}>{format.pounds(quote.subtotal)}</Row>
        <CouponRow code={quote.coupon?.code} discount={quote.couponDiscount} />
        <FeeLines {...quote} />
        <Row label={order('paymentMethod')}>{order(quote.total === 0 ? 'nothingToPay' : way)}</Row>
      </dl>
      <SheetFoot>
        <Button icon={Check} isBusy={isBusy} onClick={onConfirm}>
          {t('confirmFor', { amount: format.pounds(quote.total) })}
        </Button>
      </SheetFoot>
    </Dialog>
  );
}
