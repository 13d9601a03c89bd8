import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { Profile } from '../../../contract/api/accounts/accounts.ts';
import type { AddressBook } from '../../../contract/api/addresses/addresses.ts';
import type { Quote } from '../../../contract/api/cart/cart.ts';
import type { PickUp } from '../../../contract/api/delivery/fees.ts';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { findCity } from '../../../contract/rules/governorates.ts';
import { cleanText } from '../../../contract/rules/input.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { obstacleToBuying } from '../../../contract/rules/shop/product-rules.ts';
import { localPhone } from '../../i18n/local-phone.ts';
import { api } from '../../platform/api.ts';
import { useApiForm } from '../../platform/forms.ts';
import { sendOnce } from '../../platform/once.ts';
import { remember } from '../../platform/queries.ts';
import { readDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { guestDraftOf } from '../../shared/accounts/guest-drafts.ts';
import { type TaskToSend, useGuestForm } from '../../shared/accounts/task-to-send.ts';
import type { OrderTask } from '../../shared/accounts/waiting-task.ts';
import { addressIn, fieldsOf, useAddress } from '../../shared/addresses/address-form.ts';
import { startingAddress, taskPlaceOf } from '../../shared/addresses/address-values.ts';
import { useChosenCoupon } from '../../shared/coupons/chosen-coupon.ts';
import { readSlot } from '../../shared/delivery/slot-choice.ts';
import { noStairs, useStairs } from '../../shared/delivery/stairs.ts';
import { CHECKOUT_DRAFT, checkoutAddressNames as names } from '../../shared/shop/checkout-draft.ts';
import { type ChosenTerms, isSameTerms } from '../../shared/shop/chosen-terms.ts';
import { toast } from '../../ui/toasts.ts';
import { changedLines, changedNotes } from './changed-lines.ts';
import { useCheckoutSlot } from './checkout-slot.ts';
import { fieldsOfDoor, termsOfDoor } from './destination.ts';
import { useRequote } from './requote.ts';
import { useCheckoutTexts } from './texts.ts';

export interface CheckoutFormProps {
  quote: Quote;
  /** Whether nothing is under way that could change the quote, such as the merge of a guest's cart. */
  isSettled: boolean;
  /** The terms that the quote was asked for. */
  quotedTerms: ChosenTerms;
  /** Asks for a quote for other terms. */
  onTerms: (terms: ChosenTerms) => void;
  toSend: TaskToSend<OrderTask>;
  /** A guest has none. */
  profile: Profile | undefined;
  book: AddressBook;
  /** Null unless the shop offers it. */
  pickUp: PickUp | null;
}

export type CheckoutState = ReturnType<typeof useCheckoutForm>;

/**
 * The state of the checkout form. A guest's order waits for the last step, and is placed when the form opens again with
 * a login, provided that the cart and its total are still the ones confirmed.
 */
export function useCheckoutForm(given: CheckoutFormProps) {
  const { quote, isSettled, quotedTerms, onTerms, toSend, profile, book, pickUp } = given;
  const t = useCheckoutTexts();
  const navigate = useNavigate();
  const draft = profile ? CHECKOUT_DRAFT : guestDraftOf(CHECKOUT_DRAFT);

  const [initial] = useState(() => ({
    fullName: profile?.name ?? '',
    email: profile?.email ?? '',
    phone: localPhone(profile?.phone ?? ''),
    ...fieldsOf(startingAddress(addressIn(readDraft(draft), names), book), names),
    ...noStairs,
    handover: 'delivery',
    deliverySlot: '',
    note: '',
    couponCode: '',
    // It holds a way to pay. Stored drafts know it by this name.
    paymentMethod: 'cash',
  }));
  type Values = typeof initial;

  function place({ fullName, email, phone, deliverySlot, note, paymentMethod: wayToPay }: Values): Promise<Order> {
    const body = {
      fullName,
      email,
      phone,
      ...(counter ? { isPickUp: true } : fieldsOfDoor(address.value, stairs.value)),
      deliverySlot: counter ? undefined : readSlot(deliverySlot),
      note,
      wayToPay,
      couponCode: terms.couponCode,
      expectedTotal: quote.total,
    };
    return sendOnce(
      draft,
      (idempotencyKey) => api('POST /api/orders', { body }, { idempotencyKey }),
      quote.lines.map(({ productId, quantity }) => `${quantity}×${productId}`).join(),
    );
  }

  const confirmed = toSend.task?.values as Values | undefined;
  const apiForm = useApiForm({
    initial,
    draft,
    chosen: confirmed && { ...confirmed, email: cleanText(confirmed.email) || initial.email },
    keepsDraft: true,
    send: place,
    failed: t('orderFailed'),
    onFailure: toSend.stop,
    onDone(order) {
      toSend.done();
      // The next order most likely has the same recipient. Its address comes from the saved ones.
      const { fullName, email, phone, paymentMethod } = readDraft<Values>(draft);
      saveDraft(draft, { fullName, email, phone, paymentMethod });
      const goesToPay = order.paymentMethod === 'creditCard';
      if (!goesToPay) toast(t('orderPlaced'));
      remember('GET /api/orders/{id}', { params: { id: String(order.id) } }, order);
      void navigate(paths.orders(order.id), { replace: true, state: { goesToPay } });
    },
  });
  const values = useWatch({ control: apiForm.form.control }) as Values;
  const wantsPickUp = values.handover === 'pickUp';
  const counter = wantsPickUp ? pickUp : null;
  const address = useAddress(apiForm, { names, draft, isUnused: counter !== null });
  const stairs = useStairs(apiForm, address.value);
  const coupon = useChosenCoupon(apiForm, values.couponCode, quote);
  const terms: ChosenTerms = {
    couponCode: coupon.code || undefined,
    ...(counter ? { isPickUp: true } : termsOfDoor(address.value, stairs.value)),
  };
  useRequote(terms, quotedTerms, onTerms);
  const isQuoted = isSameTerms(terms, quotedTerms);
  const slot = useCheckoutSlot(
    apiForm,
    values.deliverySlot,
    counter ? undefined : { state: findCity(address.value.city) },
  );
  const needsMending = quote.lines.some((line) => obstacleToBuying(line, line.quantity));

  function taskOf(): OrderTask {
    return {
      action: 'order',
      returnTo: paths.cart,
      draft: CHECKOUT_DRAFT,
      values: { ...values, handover: counter ? 'pickUp' : 'delivery' },
      amount: quote.total,
      lines: quote.lines.map(({ productId, productName, quantity, note }) => ({
        productId,
        productName,
        quantity,
        note,
      })),
      name: values.fullName,
      phone: values.phone,
      email: cleanText(values.email) || undefined,
      place: counter ? undefined : taskPlaceOf(address.value),
    };
  }

  const { goToLastStep } = useGuestForm(toSend, apiForm, {
    isReady: isSettled && isQuoted,
    isAsConfirmed: (task) =>
      !needsMending &&
      wantsPickUp === quote.isPickUp &&
      quote.total === task.amount &&
      changedLines(task, quote).length === 0 &&
      changedNotes(task, quote).length === 0,
    taskOf,
  });

  return { ...apiForm, values, address, stairs, slot, counter, coupon, isQuoted, needsMending, goToLastStep };
}
