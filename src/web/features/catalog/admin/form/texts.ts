import { defineTexts } from '../../../../i18n/define-texts.ts';

export const useProductFormTexts = defineTexts({
  brand: { ar: 'الماركة', en: 'Brand' },
  barcode: { ar: 'الباركود', en: 'Barcode' },

  prices: { ar: 'السعر', en: 'Price' },
  costPrice: { ar: 'السعر قبل الخصم', en: 'List price' },
  discount: { ar: 'الخصم %', en: 'Discount %' },
  pays: { ar: 'يدفع المشتري {{price}}', en: 'The buyer pays {{price}}' },

  saleDates: { ar: 'مدة الخصم', en: "The sale's dates" },
  saleStartsAt: { ar: 'بداية الخصم', en: 'Sale starts' },
  saleEndsAt: { ar: 'نهاية الخصم', en: 'Sale ends' },
  time: { ar: 'الساعة', en: 'Time' },
  timeOf: { ar: 'ساعة {{edge}}', en: '{{edge}} at' },
  datesHint: {
    ar: 'بتوقيت القاهرة. اليوم بلا ساعة يدخل في الخصم كله.',
    en: 'In Cairo time. A day without a time is wholly in the sale.',
  },
  clearDates: { ar: 'مسح المواعيد', en: 'Clear the dates' },
  badDate: { ar: 'أكمل اليوم والساعة، أو امسحهما', en: 'Complete the day and the time, or clear them' },
  skippedHour: { ar: 'هذه الساعة يتخطاها التوقيت الصيفي', en: 'Summer time skips this hour' },
  noDates: { ar: 'بلا موعد: يسري حتى تلغيه', en: 'None: it applies until you remove it' },
  startsAt: { ar: 'يبدأ {{when}}', en: 'Starts {{when}}' },
  endsAt: { ar: 'يسري حتى {{when}}', en: 'Until {{when}}' },
  isOn: { ar: 'يسري الآن، بلا نهاية', en: 'On now, with no end' },
  isOver: { ar: 'انتهى، ولا يسري الآن', en: 'Over: it no longer applies' },

  quantityPrices: { ar: 'أسعار الكميات', en: 'Quantity prices' },
  tiersHint: {
    ar: 'السعر لكل وحدات الصنف في الطلب. لا يُجمع مع الخصم: يدفع المشتري الأقل منهما.',
    en: 'The price is for every unit of the line. It does not add to a discount: the buyer pays the lower of the two.',
  },
  fromQuantity: { ar: 'من كمية', en: 'From quantity' },
  unitPrice: { ar: 'سعر الوحدة', en: 'Unit price' },
  tier: { ar: '{{price}} من {{minQuantity}}', en: '{{price}} from {{minQuantity}}' },
  addTier: { ar: 'إضافة سعر لكمية', en: 'Add a quantity price' },
  removeTier: { ar: 'حذف هذا السعر', en: 'Remove this price' },
  halfTier: { ar: 'اكتب الكمية وسعرها معًا', en: 'Enter both the quantity and its price' },
  none: { ar: 'لا يوجد', en: 'None' },

  margin: { ar: 'سعر الشراء وهامش الربح', en: 'Cost and margin' },
  purchaseCost: { ar: 'سعر الشراء', en: 'Purchase cost' },
  costHint: {
    ar: 'للوحدة، شاملًا الضريبة كسعر البيع. لا يراه المشترون.',
    en: 'For one unit, with VAT as the price is. Buyers never see it.',
  },
  atListPrice: { ar: 'بلا خصم', en: 'List price' },
  atSalePrice: { ar: 'بعد الخصم', en: 'Sale price' },
  atQuantity: { ar: 'من كمية {{minQuantity}}', en: 'From {{minQuantity}}' },
  profit: { ar: 'ربح {{amount}} ({{share}})', en: '{{amount}} profit ({{share}})' },
  loss: { ar: 'خسارة {{amount}}', en: '{{amount}} loss' },
  atWorst: { ar: 'عند أقل سعر: {{margin}}', en: 'Lowest: {{margin}}' },

  selling: { ar: 'الوحدة والوزن', en: 'Unit and weight' },
  weightKg: { ar: 'وزن الوحدة (كجم)', en: 'Unit weight (kg)' },
  weightHint: { ar: 'يدخل في حساب التوصيل', en: "It counts in the delivery's fee" },
  weighs: { ar: '{{weight}} كجم', en: '{{weight}} kg' },
  description: { ar: 'الوصف', en: 'Description' },
});
