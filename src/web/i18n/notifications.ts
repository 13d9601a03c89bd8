import { defineTexts } from './define-texts.ts';

export const useNotificationTexts = defineTexts('notifications', {
  title: { ar: 'الإشعارات', en: 'Notifications' },
  unreadCount: { ar: 'غير المقروءة: {{unread}}', en: '{{unread}} unread' },
  unread: { ar: 'جديد', en: 'New' },
  markAll: { ar: 'قريت الكل', en: 'Mark all read' },
  markOne: { ar: 'علّم كمقروء', en: 'Mark as read' },
  none: { ar: 'لسه مفيش إشعارات', en: 'No notifications yet' },
  loadFailed: { ar: 'حدث خطأ في تحميل الإشعارات', en: 'Error loading notifications' },
});
