import { defineTexts } from '../../../../i18n/define-texts.ts';

export const useUnitTexts = defineTexts({
  tab: { ar: 'الوحدات', en: 'Units' },
  how: {
    ar: 'أضف وحدة تبيع بها وليست في القائمة، مثل «متر مكعب». ثم اخترها في صفحة المنتج.',
    en: 'Add a unit that you sell by and that is not listed, such as "cubic metre". Then choose it on the product.',
  },
  newUnit: { ar: 'وحدة جديدة', en: 'New unit' },
  added: { ar: 'الوحدات المضافة', en: 'Added units' },
  usual: { ar: 'الوحدات الجاهزة', en: 'Usual units' },
  nameHint: { ar: 'مفردة وبلا «ال»، لتُقرأ بعد الكمية', en: 'Singular and without «ال», as it reads after a quantity' },
  renameNote: { ar: 'الطلبات السابقة تحتفظ بالاسم القديم.', en: 'Earlier orders keep the old name.' },
  inUse: {
    ar: 'لا تُحذف وحدة تُباع بها منتجات.',
    en: 'It cannot be deleted while products are sold by it.',
  },
  unused: { ar: 'بلا منتجات', en: 'No products' },

  quantityStep: { ar: 'خطوة البيع', en: 'Selling step' },
  stepHint: { ar: '0.5 لنصف متر، أو 1.44 لكرتونة بلاط', en: '0.5 for half a metre, or 1.44 for a box of tiles' },
  inSteps: { ar: 'بمضاعفات {{step}}', en: 'in steps of {{step}}' },
  sells: {
    ar: 'يختار المشتري: {{examples}}… والسعر لكل {{unit}}.',
    en: 'The buyer chooses {{examples}}… The price is per {{unit}}.',
  },
  stepChanges: {
    ar: 'الطلبات القائمة تبقى كما هي. ومن في سلته كمية لا توافق الخطوة الجديدة يُطلب منه تعديلها.',
    en: 'Existing orders stay as they are. Whoever has a quantity in a cart that no longer fits is asked to change it.',
  },
  minimumHint: { ar: 'أكثر من خطوة واحدة يجعله جملة', en: 'Above one step makes it wholesale' },
  remainder: {
    ar: 'يبقى {{remainder}} لا يُباع، لأنه أقل من خطوة البيع ({{step}}). سجّل العدد بدونه لتشطبه.',
    en: '{{remainder}} is left over and cannot be sold, being under one step ({{step}}). Count without it to write it off.',
  },
});
