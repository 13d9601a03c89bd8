import { defineTexts } from './define-texts.ts';

export const useImportTexts = defineTexts('import', {
  how: {
    ar: 'ارفع ملف xlsx أو CSV: قالبنا، أو ما يصدّره WooCommerce أو Shopify. تُحدَّث المنتجات بالكود، وسترى النتيجة قبل أن يتغير شيء.',
    en: 'Upload an xlsx or CSV file: our template, or an export from WooCommerce or Shopify. Products are updated by SKU, and you see the result before anything changes.',
  },
  choose: { ar: 'اختيار ملف', en: 'Choose a file' },
  template: { ar: 'تنزيل القالب', en: 'Get the template' },
  export: { ar: 'تصدير المنتجات', en: 'Export the products' },
  reading: { ar: 'جارٍ رفع الملف وفحصه…', en: 'Uploading and checking the file…' },
  writing: { ar: 'كُتب {{done}} من {{total}}', en: '{{done}} of {{total}} written' },
  failed: {
    ar: 'انقطع الاتصال، أو تغيّر الملف بعد اختياره. اختره من جديد: تكرار الاستيراد لا ينشئ شيئًا مرتين.',
    en: 'The connection was lost, or the file changed after you chose it. Choose it again: a repeat creates nothing twice.',
  },
  taamol: { ar: 'قالب المتجر', en: 'Our template' },
  woocommerce: { ar: 'WooCommerce', en: 'WooCommerce' },
  shopify: { ar: 'Shopify', en: 'Shopify' },
  preview: { ar: 'معاينة، لم يتغير شيء بعد', en: 'A preview. Nothing has changed yet' },
  imported: { ar: 'تم الاستيراد', en: 'Imported' },
  nothingChanged: { ar: 'لم يتغير شيء', en: 'Nothing was changed' },
  created: { ar: 'جديد', en: 'New' },
  changed: { ar: 'معدَّل', en: 'Changed' },
  unchanged: { ar: 'كما هو', en: 'The same' },
  problems: { ar: 'صفوف بها مشاكل', en: 'Rows with problems' },
  skipped: { ar: 'صفوف ليست منتجات', en: 'Rows that are no product' },
  newCategories: { ar: 'أقسام جديدة: {{names}}', en: 'New categories: {{names}}' },
  row: { ar: 'الصف {{row}}', en: 'Row {{row}}' },
  andMore: { ar: 'وصفوف أخرى: {{more}}', en: 'And {{more}} more' },
  firstRows: { ar: 'أول الصفوف، كما قرأناها', en: 'The first rows, as we read them' },
  stockIs: { ar: 'على الرف: {{stock}}', en: 'On the shelf: {{stock}}' },
  skipProblems: {
    ar: 'تخطَّ الصفوف التي بها مشاكل، واستورد الباقي',
    en: 'Skip the rows with problems, and import the rest',
  },
  start: { ar: 'استيراد', en: 'Import' },
  seeProducts: { ar: 'عرض المنتجات', en: 'See the products' },
});
