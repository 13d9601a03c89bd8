import { defineTexts } from './define-texts.ts';

export const useShellTexts = defineTexts('shell', {
  mainMenu: { ar: 'القائمة الرئيسية', en: 'Main menu' },
  skipToContent: { ar: 'روح للمحتوى', en: 'Skip to the content' },
  home: { ar: 'الرئيسية', en: 'Home' },
  services: { ar: 'الخدمات', en: 'Services' },
  about: { ar: 'عن {{site}}', en: 'About' },
  contact: { ar: 'اتصل بنا', en: 'Contact' },
  logIn: { ar: 'دخول', en: 'Log in' },
  joinAsWorker: { ar: 'سجّل كصنايعي', en: 'Join as a worker' },
  myRequests: { ar: 'طلباتي', en: 'Requests' },
  favourites: { ar: 'المفضّلة', en: 'Favourites' },
  myAccount: { ar: 'حسابي', en: 'Account' },
  myWork: { ar: 'شغلي', en: 'My work' },
  myEarnings: { ar: 'أرباحي', en: 'Earnings' },
  myId: { ar: 'التوثيق', en: 'Verification' },
  console: { ar: 'لوحة التشغيل', en: 'Console' },
  notifications: { ar: 'الإشعارات', en: 'Notifications' },
  unreadNotifications: { ar: 'الإشعارات، غير المقروءة: {{unread}}', en: 'Notifications, {{unread}} unread' },
  logOut: { ar: 'تسجيل الخروج', en: 'Log out' },
  otherLanguage: { ar: 'English', en: 'العربية' },
  otherLanguageShort: { ar: 'EN', en: 'عربي' },

  tagline: { ar: 'صنايعية موثّقين، في مكان واحد.', en: 'Verified tradesmen, in one place.' },
  rights: { ar: '© {{site}}. كل الحقوق محفوظة.', en: '© {{site}}. All rights reserved.' },
  help: { ar: 'مساعدة', en: 'Help' },

  demoNotice: { ar: 'نسخة تجريبية، ببيانات غير حقيقية.', en: 'A demo, with made-up data.' },
  demoInbox: { ar: 'صندوق البريد', en: 'Inbox' },

  crashTitle: { ar: 'خطأ غير متوقع في التطبيق!', en: 'Unexpected Application Error!' },
  crashAdvice: {
    ar: 'اللي كتبته محفوظ. حمّل الصفحة تاني، أو ارجع للرئيسية.',
    en: 'What you typed is kept. Load the page again, or go back home.',
  },
  offlineAdvice: {
    ar: 'الصفحة هتفتح لوحدها أول ما النت يرجع.',
    en: 'The page will open by itself when you are back online.',
  },
  reload: { ar: 'حمّل الصفحة تاني', en: 'Load the page again' },
  goHome: { ar: 'ارجع للرئيسية', en: 'Go back home' },
  notFoundTitle: { ar: 'الصفحة دي مش موجودة', en: 'This page does not exist' },
  notFoundAdvice: { ar: 'يمكن الرابط اتغيّر أو ناقص.', en: 'The link may have changed, or be incomplete.' },
});
