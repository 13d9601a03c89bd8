import { limits } from '../../../contract/rules/limits.ts';
import { cartTexts } from '../../../contract/rules/shop/product-rules.ts';
import { grouped, type RefusalTexts } from '../../platform/refusal-texts.ts';

export const cartRefusals = {
  refusals: {
    ...cartTexts,
    'cart.noSuchProduct': { ar: 'المنتج ده غير متوفر حاليًا.', en: 'This product is not available.' },
    'cart.empty': { ar: 'السلة فاضية.', en: 'Your cart is empty.' },
  },

  fieldProblems: {
    quantity: {
      ar: `اكتب كمية أكبر من صفر، لحد ${grouped(limits.lineQuantity)}، و3 أرقام بعد العلامة بالكتير`,
      en: `Enter a quantity above 0, up to ${grouped(limits.lineQuantity)}, with three decimals at most`,
    },
  },

  fieldLabels: {
    quantity: { ar: 'الكمية', en: 'Quantity' },
  },
} satisfies RefusalTexts;
