import { defineTexts } from '../../../i18n/define-texts.ts';

export const useTableTexts = defineTexts({
  filters: { ar: 'تصفية', en: 'Filters' },
  clear: { ar: 'امسح التصفية', en: 'Clear the filters' },
  all: { ar: 'الكل', en: 'All' },
  trade: { ar: 'الصنعة', en: 'Trade' },
  district: { ar: 'المنطقة', en: 'District' },
  anyDistrict: { ar: 'كل المناطق', en: 'Any district' },
  from: { ar: 'من يوم', en: 'From' },
  to: { ar: 'إلى يوم', en: 'To' },
  date: { ar: 'التاريخ', en: 'Date' },
  state: { ar: 'الحالة', en: 'Status' },
  name: { ar: 'الاسم', en: 'Name' },
  phone: { ar: 'الموبايل', en: 'Mobile' },
  customer: { ar: 'العميل', en: 'Customer' },
  worker: { ar: 'الصنايعي', en: 'Worker' },
  range: { ar: 'من {{first}} إلى {{last}}، والإجمالي {{total}}', en: '{{first}} to {{last}} of {{total}}' },
  empty: { ar: 'لا يوجد شيء هنا', en: 'Nothing here' },
  wholeTable: { ar: 'عودة إلى الجدول', en: 'Back to the table' },
});
