import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { Profile } from '../../../contract/api/accounts/accounts.ts';
import type { AddressBook } from '../../../contract/api/addresses/addresses.ts';
import type { Quote } from '../../../contract/api/cart/cart.ts';
import { addressLine } from '../../../contract/rules/places/address-line.ts';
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
import { addressValuesOf, pinAndParts, startingAddress, taskPlaceOf } from '../../shared/addresses/address-values.ts';
import { type ChosenTerms, isSameTerms } from '../../shared/shop/chosen-terms.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { toast } from '../../ui/toasts.ts';
import { changedLines } from './changed-lines.ts';

export const CHECKOUT_DRAFT = 'checkout';

const names = { city: 'state', area: 'city', street: 'shippingAddress' } as const;

export interface CheckoutFormProps {
  quote: Quote;
  /** Whether nothing is under way that could change the quote, such as the merge of a guest's cart. */
  isSettled: boolean;
  /** The terms that the quote was asked for. */
  quotedTerms: ChosenTerms;
  toSend: TaskToSend<OrderTask>;
  /** A guest has none. */
  profile: Profile | undefined;
  book: AddressBook;
}

/**
 * The state of the checkout form. A guest's order waits for the last step, and is placed when the form opens again with
 * a login, provided that the cart and its total are still the ones confirmed.
 */
export function useCheckoutForm({ quote, isSettled, quotedTerms, toSend, profile, book }: CheckoutFormProps) {
  const t = useOrderTexts();
  const navigate = useNavigate();
  const draft = profile ? CHECKOUT_DRAFT : guestDraftOf(CHECKOUT_DRAFT);

  const [initial] = useState(() => ({
    fullName: profile?.name ?? '',
    email: profile?.email ?? '',
    phone: localPhone(profile?.phone ?? ''),
    ...fieldsOf(startingAddress(addressIn(readDraft(draft), names), book), names),
    paymentMethod: 'cash',
  }));
  type Values = typeof initial;

  function place(values: Values) {
    const { floor: _floor, landmark: _landmark, paymentMethod: wayToPay, ...rest } = values;
    const to = addressValuesOf(addressIn(values, names));
    const body = {
      ...rest,
      wayToPay,
      shippingAddress: addressLine(to),
      ...pinAndParts(to),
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
  const address = useAddress(apiForm, { names, draft });
  const terms: ChosenTerms = { state: findCity(address.value.city) };
  const needsMending = quote.lines.some((line) => obstacleToBuying(line, line.quantity));

  function taskOf(values: Values): OrderTask {
    return {
      action: 'order',
      returnTo: paths.cart,
      draft: CHECKOUT_DRAFT,
      values,
      amount: quote.total,
      lines: quote.lines.map(({ productId, productName, quantity }) => ({ productId, productName, quantity })),
      name: values.fullName,
      phone: values.phone,
      email: cleanText(values.email) || undefined,
      place: taskPlaceOf(address.value),
    };
  }

  const { goToLastStep } = useGuestForm(toSend, apiForm, {
    isReady: isSettled && isSameTerms(terms, quotedTerms),
    isAsConfirmed: (task) => !needsMending && quote.total === task.amount && changedLines(task, quote).length === 0,
    taskOf,
  });

  return { ...apiForm, address, terms, needsMending, goToLastStep };
}
