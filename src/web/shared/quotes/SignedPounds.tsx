import { formatPounds } from '../../../contract/rules/money.ts';

/** Without the currency. A deduction's sign stays to the left of its digits in both languages. */
export function SignedPounds({ amount }: { amount: number }) {
  return (
    <bdi dir="ltr" className="whitespace-nowrap">
      {amount < 0 && '−'}
      {formatPounds(Math.abs(amount))}
    </bdi>
  );
}
