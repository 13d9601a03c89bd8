import { units } from '../../../contract/rules/product-rules.ts';
import { defineTexts } from '../../i18n/define-texts.ts';

/** Apart from the rest of the shop's, since the landing page needs only these. */
export const cardTexts = {
  ...units,
  title: { ar: 'متجر العِدّة والخامات', en: 'Tools and materials' },
  lead: { ar: 'اللي الشغلانة محتاجاه، يوصلك البيت.', en: 'What the job needs, brought to your door.' },
  enter: { ar: 'ادخل المتجر', en: 'Go to the shop' },
  off: { ar: 'خصم {{percent}}', en: '{{percent}} off' },
  was: { ar: 'بدل', en: 'was' },
  per: { ar: 'بال{{unit}}', en: 'per {{unit}}' },
  each: { ar: '{{price}} بال{{unit}}', en: '{{price}} per {{unit}}' },
  inStock: { ar: 'متوفر', en: 'In stock' },
  fewLeft: { ar: 'فاضل {{left}} بس', en: 'Only {{left}} left' },
  soldOut: { ar: 'غير متوفر', en: 'Out of stock' },
  wholesaleFrom: { ar: 'جملة من {{least}}', en: 'Min. {{least}}' },
  addToCart: { ar: 'ضيف للسلة', en: 'Add to cart' },
  addNamed: { ar: 'ضيف للسلة: {{name}}', en: 'Add to cart: {{name}}' },
  quantityOf: { ar: 'كمية {{name}}', en: 'Quantity of {{name}}' },
  remove: { ar: 'شيل من السلة', en: 'Remove from the cart' },
  goToCart: { ar: 'روح للسلة', en: 'Go to the cart' },
  addFailed: { ar: 'حدث خطأ أثناء الإضافة للسلة', en: 'Error adding item to cart' },
  removeFailed: { ar: 'حدث خطأ أثناء حذف المنتج من السلة', en: 'Error removing item from cart' },
  updateFailed: { ar: 'حدث خطأ أثناء تحديث الكمية', en: 'Error updating quantity' },
};

export const useCardTexts = defineTexts(cardTexts);
