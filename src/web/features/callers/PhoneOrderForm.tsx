import { keepPreviousData } from '@tanstack/react-query';
import { ShoppingBag, StickyNote } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { findCity } from '../../../contract/rules/governorates.ts';
import { addressLine } from '../../../contract/rules/places/address-line.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { pinAndParts } from '../../shared/addresses/address-values.ts';
import { AddressFields } from '../../shared/addresses/AddressFields.tsx';
import { type CallerFormProps, useCallerForm } from '../../shared/console/callers/caller-form.ts';
import { SendBar } from '../../shared/console/callers/SendBar.tsx';
import { useCallerTexts } from '../../shared/console/callers/texts.ts';
import { CouponField } from '../../shared/coupons/CouponField.tsx';
import { readSlot, useSlotChoice } from '../../shared/delivery/slot-choice.ts';
import { useSlotTexts } from '../../shared/delivery/slot-texts.ts';
import { SlotPicker } from '../../shared/delivery/SlotPicker.tsx';
import { noStairs, useStairs } from '../../shared/delivery/stairs.ts';
import { StairsQuestion } from '../../shared/delivery/StairsQuestion.tsx';
import { MaterialsField } from '../../shared/shop/materials/MaterialsField.tsx';
import type { Picked } from '../../shared/shop/materials/PickedQuantity.tsx';
import { Totals } from '../../shared/shop/Totals.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Section } from '../../ui/Page.tsx';
import { useTexts } from './texts.ts';

const initial = { items: [] as Picked[], slot: '', couponCode: '', note: '', ...noStairs };
const notHeavy = { isHeavy: false, weightKg: 0, carryingFee: 0 };

/** Cash on delivery, since a card or a transfer's receipt needs the customer's own login. */
export function PhoneOrderForm({ caller, onDone }: CallerFormProps<Order>) {
  const t = useTexts();
  const shared = useCallerTexts();
  const slotTexts = useSlotTexts();
  const apiForm = useCallerForm({
    caller,
    onDone,
    name: 'order',
    initial,
    addressNames: { city: 'state', area: 'city', street: 'shippingAddress' },
    send({ note }, options): Promise<Order> {
      const to = { fullName: caller.name, phone: caller.phone, shippingAddress: addressLine(address.value) };
      const body = {
        ...purchase,
        ...to,
        ...pinAndParts(address.value),
        note,
        paymentMethod: 'cash',
        deliverySlot: readSlot(slot.toSend),
        expectedTotal: quote?.total ?? 0,
      };
      return api('POST /api/admin/callers/{userId}/orders', { params: { userId: caller.id }, body }, options);
    },
  });
  const { form, field, set, errorOf, address } = apiForm;
  const [picked, chosenSlot, couponCode, note] = useWatch({
    control: form.control,
    name: ['items', 'slot', 'couponCode', 'note'],
  });
  form.register('items', { validate: (lines) => lines.length > 0 || t('chooseProducts') });

  const stairs = useStairs(apiForm, address.value);
  const { districtId, city: state, area: city } = address.value;
  const items = picked.map((line) => ({ productId: line.productId, quantity: line.quantity, note: line.note }));
  const purchase = { items, state, city, districtId, couponCode, ...stairs.value };
  const quoted = useApi(
    'POST /api/cart/quote',
    { body: purchase },
    { enabled: items.length > 0, placeholderData: keepPreviousData },
  );
  const quote = items.length > 0 ? quoted.data : undefined;
  const slot = useSlotChoice({ state: findCity(state) }, chosenSlot);

  return (
    <Form {...apiForm.props} className="gap-5!">
      <Section title={t('products')}>
        <MaterialsField
          picked={picked}
          hasNotes
          error={errorOf('items')}
          errorAt={(index) => errorOf(`items.${index}.quantity`)}
          onChange={(lines) => set('items', lines)}
        />
      </Section>
      <Section title={shared('address')}>
        <AddressFields {...address} />
      </Section>
      <StairsQuestion stairs={stairs} load={quote ?? notHeavy} />
      {Boolean(slot.choices?.slots.length) && (
        <Section title={slotTexts('when')}>
          <SlotPicker {...slot} onChange={(value) => set('slot', value)} />
        </Section>
      )}
      <Disclosure icon={StickyNote} title={shared('notes')} summary={note}>
        <TextArea label={shared('notes')} isLabelHidden rows={2} {...field('note')} />
      </Disclosure>
      {quote && (
        <>
          <CouponField
            code={couponCode}
            quoted={quote.coupon}
            discount={quote.couponDiscount}
            error={errorOf('couponCode')}
            onChange={(code) => set('couponCode', code)}
          />
          <Totals {...quote} goods={quote.listTotal} discount={quote.discountTotal} couponCode={quote.coupon?.code} />
        </>
      )}
      <SendBar form={apiForm} icon={ShoppingBag} amount={quote?.total}>
        {t('placeOrder')}
      </SendBar>
    </Form>
  );
}
