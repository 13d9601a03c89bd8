import { defineTexts } from '../../../i18n/define-texts.ts';

export const useDemandTexts = defineTexts({
  period: {
    ar: 'طلبات الفترة من {{from}} إلى {{to}}، مقابل الصنايعية الذين يصلون إلى كل منطقة الآن.',
    en: 'The requests from {{from}} to {{to}}, against the workers who go to each district now.',
  },
  governorate: { ar: 'المحافظة', en: 'Governorate' },
  noDistrict: { ar: 'بلا منطقة محددة', en: 'No district given' },
  requests: { ar: 'الطلبات', en: 'Requests' },
  booked: { ar: 'حُجزت', en: 'Booked' },
  unfilled: { ar: 'بلا صنايعي', en: 'Found nobody' },
  workers: { ar: 'الصنايعية', en: 'Workers' },
  need: { ar: 'الحاجة', en: 'Need' },
  nobody: { ar: 'لا يصلها أحد', en: 'Nobody goes there' },
  short: { ar: 'تحتاج صنايعية', en: 'Needs workers' },
  note: {
    ar: '«بلا صنايعي» طلب انتهى أو طال انتظاره دون عرض أو حجز. الطلب العاجل الذي رُفض لعدم وجود صنايعي متاح لا يُحفظ، فلا يُحسب هنا.',
    en: 'A request “found nobody” if it ended, or has waited long, with no offer or booking. An urgent call that was refused because no worker was free is not stored, so it is not counted.',
  },
});
