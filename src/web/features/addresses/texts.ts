import { defineTexts } from '../../i18n/define-texts.ts';

export const useAddressPageTexts = defineTexts({
  add: { ar: 'ضيف عنوان', en: 'Add an address' },
  none: { ar: 'لسه مفيش عناوين محفوظة', en: 'No saved addresses yet' },
  how: {
    ar: 'أي عنوان تكتبه في طلب بيتحفظ هنا، وتختاره بعد كده بضغطة.',
    en: 'An address that you type in a request or an order is saved here, to choose by a tap next time.',
  },
  limit: {
    ar: 'بنحفظ لحد {{most}} عناوين. بعدها، العنوان الجديد في أي طلب بياخد مكان أقدم واحد استخدمته.',
    en: 'We keep up to {{most}} addresses. After that, a new one in a request or an order replaces the one unused for longest.',
  },
  log: { ar: 'سجل البيت', en: 'Home log' },
  logsStay: {
    ar: 'لو عنوان خرج من القايمة أو غيّرته لشارع تاني، سجله بيفضل في «سجل البيت» في حسابك.',
    en: 'If an address leaves the list, or you change it to another street, its log stays under "Home log" in your account.',
  },
  logStays: { ar: 'وسجله بيفضل في «سجل البيت».', en: 'Its log stays under "Home log".' },
  remove: { ar: 'امسح العنوان', en: 'Delete the address' },
  removeAsk: { ar: 'نمسح العنوان ده؟', en: 'Delete this address?' },
  removeNote: { ar: 'الطلبات اللي اتعملت عليه مش هتتغيّر.', en: 'Requests and orders that use it stay as they are.' },
  removed: { ar: 'العنوان اتمسح', en: 'The address is deleted' },
});
