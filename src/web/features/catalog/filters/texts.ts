import { defineTexts } from '../../../i18n/define-texts.ts';

export const useFilterTexts = defineTexts({
  inStockOnly: { ar: 'المتوفر بس', en: 'In stock only' },
  onSaleOnly: { ar: 'اللي عليه خصم بس', en: 'Discounted only' },
  brand: { ar: 'الماركة', en: 'Brand' },
  showAll: { ar: 'اعرض الكل ({{total}})', en: 'Show all {{total}}' },
  minPrice: { ar: 'أقل سعر', en: 'Lowest price' },
  maxPrice: { ar: 'أعلى سعر', en: 'Highest price' },
  priceRange: {
    ar: 'الأسعار هنا من {{lowest}} لـ {{highest}}.',
    en: 'Prices here are from {{lowest}} to {{highest}}.',
  },
  priceOrder: { ar: 'أعلى سعر لازم ما يقلّش عن أقل سعر', en: 'The highest price cannot be under the lowest' },
  showResults: { ar: 'اعرض النتايج', en: 'Show the results' },
  clearFilters: { ar: 'شيل التصفية', en: 'Clear the filters' },
});
