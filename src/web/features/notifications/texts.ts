import { defineTexts } from '../../i18n/define-texts.ts';

export const useNotificationTexts = defineTexts({
  howToTell: { ar: 'نبلّغك إزاي؟', en: 'How we tell you' },
  alwaysTold: {
    ar: 'أخبار الفريق وبيانات التحويل تصلك دائمًا، مهما اخترت هنا.',
    en: 'You always hear of changes to staff and transfer details, whatever you choose here.',
  },
  push: { ar: 'إشعار على الموبايل بالطلبات والعروض', en: 'Push for requests, offers and orders' },
  chatPush: { ar: 'إشعار على الموبايل بالرسايل', en: 'Push for messages' },
  email: { ar: 'إيميل باللي محتاج ردّك', en: 'Email for what needs your answer' },
  phone: { ar: 'واتساب أو SMS باللي محتاج ردّك', en: 'WhatsApp or SMS for what needs your answer' },
  phoneLimit: {
    ar: 'لحد {{most}} رسايل في اليوم. الباقي هتلاقيه هنا.',
    en: 'Up to {{most}} a day. You find the rest here.',
  },
  later: { ar: 'مش دلوقتي', en: 'Not now' },
  turnOn: { ar: 'شغّل الإشعارات', en: 'Turn on alerts' },
  inviteForOffers: { ar: 'نبلّغك أول ما يوصلك عرض؟', en: 'Shall we tell you as soon as an offer comes?' },
  inviteForRequests: {
    ar: 'نبلّغك أول ما ينزل طلب جنبك؟',
    en: 'Shall we tell you as soon as a job is posted near you?',
  },
  pushFailed: {
    ar: 'الإشعارات ما اشتغلتش دلوقتي. هنجرّب تاني المرة الجاية.',
    en: 'Alerts could not be set up. We will try again on your next visit.',
  },
  denied: {
    ar: 'المتصفح مانع الإشعارات على الجهاز ده. اسمح بيها من العلامة اللي جنب عنوان الموقع.',
    en: "This browser is blocking alerts. Allow them from the icon beside the site's address.",
  },
  unsupported: {
    ar: 'المتصفح ده ما بيستقبلش إشعارات. على الآيفون، ضيف الموقع للشاشة الرئيسية الأول.',
    en: 'This browser cannot take alerts. On an iPhone, first add the site to the Home Screen.',
  },
  title: { ar: 'الإشعارات', en: 'Notifications' },
  unreadCount: { ar: 'غير المقروءة: {{unread}}', en: '{{unread}} unread' },
  unread: { ar: 'جديد', en: 'New' },
  markAll: { ar: 'قريت الكل', en: 'Mark all read' },
  markOne: { ar: 'علّم كمقروء', en: 'Mark as read' },
  none: { ar: 'لسه مفيش إشعارات', en: 'No notifications yet' },
  loadFailed: { ar: 'حدث خطأ في تحميل الإشعارات', en: 'Error loading notifications' },
  readAll: { ar: 'اقرا الباقي', en: 'Read the rest' },
});
