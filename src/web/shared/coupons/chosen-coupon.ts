import { useEffect } from 'react';
import type { FieldValues, Path } from 'react-hook-form';
import type { Quote } from '../../../contract/api/cart/cart.ts';
import type { useApiForm } from '../../platform/forms.ts';
import { quotedFor } from './quoted-for.ts';

/**
 * A form's code, as the props of a `CouponField`. While the quote refuses the code, the form cannot be sent, so
 * nobody pays the full price believing that it applies.
 */
export function useChosenCoupon<Values extends FieldValues>(
  { form, set, errorOf }: Pick<ReturnType<typeof useApiForm<Values, unknown>>, 'form' | 'set' | 'errorOf'>,
  code: string,
  quote: Pick<Quote, 'coupon' | 'couponDiscount'>,
) {
  const name = 'couponCode' as Path<Values>;
  const refusal = quotedFor(code, quote.coupon)?.refusal?.message;
  form.register(name, { validate: (held: string) => held !== code || (refusal ?? true) });

  // A newer quote says for itself whether the code applies.
  const { clearErrors } = form;
  useEffect(() => clearErrors(name), [clearErrors, name, quote]);

  return {
    code,
    quoted: quote.coupon,
    discount: quote.couponDiscount,
    error: refusal ?? errorOf(name),
    onChange: (typed: string) => set(name, typed as Values[typeof name]),
  };
}
