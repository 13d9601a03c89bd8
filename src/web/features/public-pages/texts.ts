import { defineTexts } from '../../i18n/define-texts.ts';

export const useTradePageTexts = defineTexts({
  title: { ar: 'اطلب {{trade}}', en: '{{trade}}' },
  titleIn: { ar: '{{trade}} في {{place}}', en: '{{trade}} in {{place}}' },
  lead: {
    ar: 'بنراجع بطاقة كل صنايعي، وبتتفق على السعر قبل ما ييجي.',
    en: "We check every worker's ID, and you agree the price before the visit.",
  },
  trail: { ar: 'إنت هنا', en: 'You are here' },
  services: { ar: 'الخدمات', en: 'Services' },
  book: { ar: 'احجز بسعر ثابت', en: 'Book at a fixed price' },
  describe: { ar: 'اوصف طلبك وخد عروض', en: 'Describe it and get offers' },

  prices: { ar: 'الأسعار', en: 'Prices' },
  pricesVary: { ar: 'السعر بيختلف في بعض المحافظات.', en: 'Prices differ in some governorates.' },
  workers: { ar: 'الصنايعية', en: 'Workers' },
  workersIn: { ar: 'صنايعية بييجوا {{district}}', en: 'Workers who come to {{district}}' },
  allWorkers: { ar: 'كل الصنايعية', en: 'All workers' },
  noWorkers: { ar: 'لسه مفيش صنايعية في الصنعة دي', en: 'There are no workers in this trade yet' },
  otherTrades: { ar: 'شوف باقي الخدمات', en: 'See the other services' },
  reviews: { ar: 'آخر التقييمات', en: 'Recent ratings' },
  districts: { ar: '{{trade}} في منطقتك', en: 'By district' },
  otherDistricts: { ar: '{{trade}} في مناطق تانية', en: 'In other districts' },

  notHere: { ar: 'لسه مفيش {{trade}} بييجي المنطقة دي', en: 'Nobody in this trade comes to that district yet' },
  seeDistricts: { ar: 'شوف المناطق اللي بنوصلها', en: 'See the districts that we cover' },
  noTrade: { ar: 'الخدمة دي مش موجودة عندنا', en: 'We do not offer that service' },
});
