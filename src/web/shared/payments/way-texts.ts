import { orderTexts } from '../../../contract/rules/shop/order-texts.ts';
import { defineTexts } from '../../i18n/define-texts.ts';

export const useWayTexts = defineTexts({
  ...orderTexts,
  cashAtCounterHow: { ar: 'هتدفع في المحل لما تستلم.', en: 'You pay at the counter when you collect it.' },
  cashHow: { ar: 'هتدفع لما تستلم.', en: 'You pay when you get the goods.' },
  mobileWalletHow: {
    ar: 'فودافون كاش، أورنج كاش، e& money، وي باي أو محفظة بنك. هننقلك لصفحة الدفع، والدفع بيتأكد على طول.',
    en: "Vodafone Cash, Orange Cash, e& money, WE Pay or a bank's wallet. You go on to the payment page, and it is confirmed at once.",
  },
  creditCardHow: {
    ar: 'هننقلك لصفحة الدفع. رقم الكارت ما بيوصلناش.',
    en: 'You go on to the payment page. We never see your card number.',
  },
  instaPayHow: {
    ar: 'حوّل من تطبيق إنستاباي على عنواننا، وابعت صورة الإيصال.',
    en: 'Send to our address from the InstaPay app, then upload the receipt.',
  },
  walletTransferHow: {
    ar: 'حوّل بنفسك على رقم محفظتنا، وابعت صورة الإيصال.',
    en: "Send it yourself to our wallet's number, then upload the receipt.",
  },
  bankTransferHow: { ar: 'حوّل على حسابنا، وابعت صورة الإيصال.', en: 'Send to our account, then upload the receipt.' },
  copy: { ar: 'انسخ', en: 'Copy' },
  copyAccount: { ar: 'انسخ {{account}}', en: 'Copy {{account}}' },
  copied: { ar: 'اتنسخ', en: 'Copied' },
  otherAccounts: { ar: 'حوّل بطريقة تانية', en: 'Send another way' },
});
