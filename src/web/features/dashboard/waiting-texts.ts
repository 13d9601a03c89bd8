import { defineTexts } from '../../i18n/define-texts.ts';

/** Words that stand under their number, and so must agree with it. */
function counted([one, two, few, many]: string[], rest: string, [single = '', plural = '']: string[]) {
  const say = (noun = '') => `${noun} ${rest}`;
  // After a whole hundred, the noun loses its ending.
  const other = say(many?.replace(/ًا$/, ''));
  return {
    ar: { zero: say(few), one: say(one), two: say(two), few: say(few), many: say(many), other },
    en: { one: single, other: plural },
  };
}

export const useWaitingTexts = defineTexts({
  ids: counted(['بطاقة واحدة', 'بطاقتان', 'بطاقات', 'بطاقة'], 'للمراجعة', ['ID to review', 'IDs to review']),
  faces: counted(['صورة شخصية واحدة', 'صورتان شخصيتان', 'صور شخصية', 'صورة شخصية'], 'للمطابقة', [
    'Face photo to check',
    'Face photos to check',
  ]),
  cases: counted(['شكوى واحدة', 'شكويان', 'شكاوى', 'شكوى'], 'للمراجعة', ['Open case', 'Open cases']),
  visitAlerts: counted(['بلاغ واحد', 'بلاغان', 'بلاغات', 'بلاغًا'], 'عن تأخير أو غياب', [
    'Late or missed visit',
    'Late or missed visits',
  ]),
  chatReports: counted(['بلاغ واحد', 'بلاغان', 'بلاغات', 'بلاغًا'], 'عن المحادثات', ['Reported chat', 'Reported chats']),
  flags: counted(['بلاغ واحد', 'بلاغان', 'بلاغات', 'بلاغًا'], 'عن المحتوى', ['Reported content', 'Reported content']),
  messages: counted(['رسالة واحدة', 'رسالتان', 'رسائل', 'رسالة'], 'بلا رد', [
    'Message to answer',
    'Messages to answer',
  ]),
  claims: counted(['رقم واحد', 'رقمان', 'أرقام', 'رقمًا'], 'للمراجعة', ['Claimed number', 'Claimed numbers']),
  atRisk: counted(['تعثّر واحد', 'تعثّران', 'تعثّرات', 'تعثّرًا'], 'في جدول اليوم', [
    'At risk on the day board',
    'At risk on the day board',
  ]),
  untakenCalls: counted(['طلب مستعجل واحد', 'طلبان مستعجلان', 'طلبات مستعجلة', 'طلبًا'], 'بلا صنايعي', [
    'Urgent call with no worker',
    'Urgent calls with no worker',
  ]),
  strandedBookings: counted(['حجز واحد', 'حجزان', 'حجوزات', 'حجزًا'], 'بلا صنايعي', [
    'Booking with no worker',
    'Bookings with no worker',
  ]),
  unansweredRequests: counted(['طلب واحد', 'طلبان', 'طلبات', 'طلبًا'], 'بلا عروض', [
    'Request with no offer',
    'Requests with no offer',
  ]),
  toShip: counted(['طلب واحد', 'طلبان', 'طلبات', 'طلبًا'], 'للشحن', ['Order to ship', 'Orders to ship']),
  overdueRuns: counted(['جولة واحدة', 'جولتان', 'جولات', 'جولة'], 'للإغلاق', ['Run to close', 'Runs to close']),
  transfers: counted(['تحويل واحد', 'تحويلان', 'تحويلات', 'تحويلًا'], 'للمراجعة', [
    'Transfer to check',
    'Transfers to check',
  ]),
  returns: counted(['مرتجع واحد', 'مرتجعان', 'مرتجعات', 'مرتجعًا'], 'للمراجعة', ['Return', 'Returns']),
  commissionReceipts: counted(['إيصال واحد', 'إيصالان', 'إيصالات', 'إيصالًا'], 'عن العمولة', [
    'Commission receipt',
    'Commission receipts',
  ]),
  refunds: counted(['مبلغ واحد', 'مبلغان', 'مبالغ', 'مبلغًا'], 'للرد', ['Refund to make', 'Refunds to make']),
  lowStock: counted(['منتج واحد', 'منتجان', 'منتجات', 'منتجًا'], 'بمخزون منخفض', ['Low on stock', 'Low on stock']),
});
