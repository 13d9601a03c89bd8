import { formatPounds, toPounds } from '../../../contract/rules/money.ts';

export const outcomes = {
  approve: ['ادفع بكارت تجريبي ناجح', 'Pay with a test card that works'],
  decline: ['ادفع بكارت تجريبي مرفوض', 'Pay with a test card that is declined'],
  approveSilently: ['ادفع، والإشعار يضيع في الطريق', 'Pay, and lose the callback'],
} as const;

const walletOutcomes: Record<keyof typeof outcomes, readonly [string, string]> = {
  ...outcomes,
  approve: ['ادفع بمحفظة تجريبية', 'Pay with a test wallet'],
  decline: ['ادفع بمحفظة رصيدها مش كفاية', 'Pay with a test wallet that has too little'],
};

const both = ([ar, en]: readonly [string, string]) => `${ar}<small lang="en" dir="ltr">${en}</small>`;

const style = `
  body { margin: 0; padding: 16px; background: #fbf7f0; color: #14282c; font: 16px/1.6 system-ui, sans-serif; text-align: center }
  main, form { display: grid; gap: 12px; max-width: 26rem; margin: auto; width: 100% }
  h1 { margin: 0; padding: 16px; border: 2px dashed #7a4a00; border-radius: 16px; background: #fff0cc; font-size: 20px }
  p { margin: 0 } small { display: block; font-size: 14px; font-weight: 400 } strong { font-size: 32px }
  button { padding: 10px; border: 1px solid #0b5560; border-radius: 12px; background: #fff; color: #0b5560; font: inherit; font-weight: 700; cursor: pointer }
  button:first-child { background: #0b5560; color: #fff }`;

/** Holds no user's text, so nothing is escaped. Without an order, it says that the payment has ended. */
export function checkoutPage(order: { amount: number; isWallet: boolean } | undefined): string {
  const buttons = Object.entries(order?.isWallet ? walletOutcomes : outcomes).map(
    ([value, label]) => `<button name="outcome" value="${value}">${both(label)}</button>`,
  );
  const offer =
    order === undefined
      ? `<p>${both(['صفحة الدفع دي انتهت. ارجع لطلبك.', 'This payment page has ended. Go back to your order.'])}</p>`
      : `<p><strong>${formatPounds(toPounds(order.amount))}</strong> جنيه</p><form method="post">${buttons.join('')}</form>`;

  return `<!doctype html><html lang="ar" dir="rtl"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <link rel="icon" href="/favicon.svg"><title>دفع تجريبي | Test payment</title><style>${style}</style><main>
    <h1>${both(['دي صفحة تجريبية، مش Paymob', 'This is a test page, not Paymob'])}</h1>
    <p>${both(['مفيش فلوس هتتخصم، ومش هنطلب رقم كارت ولا محفظة.', 'No money is taken, and no card or wallet number is asked for.'])}</p>
    ${offer}</main></html>`;
}
