import type { AuditAction } from '../../../contract/rules/audit-actions.ts';
import type { Bilingual } from '../../../contract/rules/lang.ts';
import type { OrderMoveName } from '../../../contract/rules/lifecycles/order.ts';
import { defineTexts } from '../../i18n/define-texts.ts';

type AdminsMove =
  | 'confirmTransfer'
  | 'refuseReceipt'
  | 'ship'
  | 'deliver'
  | 'failDelivery'
  | 'bringBack'
  | 'undoDelivery'
  | 'cancel'
  | 'changeSlot';
type Logged = Exclude<AuditAction, `order.${Exclude<OrderMoveName, AdminsMove>}`>;

export const actionNames: Partial<Record<string, Bilingual>> = {
  'account.suspend': { ar: 'إيقاف حساب', en: 'Suspended an account' },
  'account.barId': { ar: 'منع الرقم القومي لحساب محذوف', en: "Barred a deleted worker's ID number" },
  'account.restore': { ar: 'إعادة حساب', en: 'Restored an account' },
  'account.export': { ar: 'تنزيل بيانات حساب', en: "Exported an account's data" },
  'account.delete': { ar: 'حذف حساب', en: 'Deleted an account' },
  'account.mailAgain': { ar: 'إعادة إرسال رسالة إلى حساب', en: 'Sent an email to an account again' },
  'account.move': { ar: 'تغيير رقم دخول حساب', en: "Changed an account's login number" },
  'account.grantClaim': { ar: 'قبول طلب حامل رقم', en: "Granted a claim by an account's number" },
  'account.refuseClaim': { ar: 'رفض طلب حامل رقم', en: "Refused a claim by an account's number" },
  'admin.add': { ar: 'إضافة مسؤول', en: 'Added an admin' },
  'id.approved': { ar: 'قبول بطاقة', en: 'Approved an ID' },
  'id.rejected': { ar: 'رفض بطاقة', en: 'Rejected an ID' },
  'idImage.view': { ar: 'اطّلاع على صورة بطاقة', en: "Viewed an ID's picture" },
  'request.cancel': { ar: 'إلغاء طلب صنايعي', en: 'Cancelled a request' },
  'case.resolve': { ar: 'الفصل في شكوى', en: 'Decided a case' },
  'visitAlert.close': { ar: 'إغلاق بلاغ تأخير أو غياب', en: 'Closed a report of lateness or absence' },
  'chatReport.view': { ar: 'اطّلاع على محادثة مبلّغ عنها', en: 'Viewed a reported chat' },
  'chatReport.close': { ar: 'إغلاق بلاغ محادثة', en: "Closed a chat's report" },
  'flag.removed': { ar: 'إزالة محتوى مبلّغ عنه', en: 'Removed reported content' },
  'flag.kept': { ar: 'إبقاء محتوى مبلّغ عنه', en: 'Kept reported content' },
  'contact.close': { ar: 'إغلاق رسالة', en: 'Closed a message' },
  'settlement.record': { ar: 'تسجيل سداد عمولة', en: 'Recorded a settlement' },
  'settlement.void': { ar: 'إلغاء سداد عمولة', en: 'Voided a settlement' },
  'order.confirmTransfer': { ar: 'تأكيد تحويل', en: 'Confirmed a transfer' },
  'order.refuseReceipt': { ar: 'رفض إيصال تحويل', en: "Refused a transfer's receipt" },
  'order.changeSlot': { ar: 'تغيير ميعاد توصيل', en: 'Changed a delivery time' },
  'order.ship': { ar: 'شحن طلب', en: 'Shipped an order' },
  'order.deliver': { ar: 'تسليم طلب', en: 'Marked an order delivered' },
  'order.failDelivery': { ar: 'تعذّر تسليم طلب', en: 'Marked an order undelivered' },
  'order.bringBack': { ar: 'رجوع طلب إلى المحل', en: 'Took an order back into the shop' },
  'order.undoDelivery': { ar: 'إلغاء تسليم سُجّل بالخطأ', en: 'Took back a mistaken delivery' },
  'order.cancel': { ar: 'إلغاء طلب شراء', en: 'Cancelled an order' },
  'order.export': { ar: 'تنزيل الطلبات', en: 'Exported the orders' },
  'run.plan': { ar: 'تجهيز جولة توصيل', en: 'Planned a run' },
  'run.change': { ar: 'تغيير مندوب جولة أو يومها', en: "Changed a run's courier or day" },
  'run.add': { ar: 'إضافة طلبات إلى جولة', en: 'Put orders on a run' },
  'run.remove': { ar: 'إخراج طلب من جولة', en: 'Took an order off a run' },
  'run.reorder': { ar: 'ترتيب محطات جولة', en: "Ordered a run's stops" },
  'run.discard': { ar: 'حذف جولة', en: 'Discarded a run' },
  'run.send': { ar: 'إرسال جولة', en: 'Sent a run out' },
  'run.replaceLink': { ar: 'تغيير رابط المندوب', en: "Replaced a courier's link" },
  'run.settle': { ar: 'حسم محطة في جولة', en: 'Settled a stop of a run' },
  'run.close': { ar: 'مراجعة النقدية وإغلاق جولة', en: 'Checked the cash and closed a run' },
  'return.accepted': { ar: 'قبول مرتجع', en: 'Accepted a return' },
  'return.refused': { ar: 'رفض مرتجع', en: 'Refused a return' },
  'refund.record': { ar: 'تسجيل ردّ مبلغ', en: 'Recorded a refund' },
  'refund.send': { ar: 'ردّ مبلغ عبر Paymob', en: 'Sent a refund through Paymob' },
  'family.create': { ar: 'إضافة عائلة منتجات', en: 'Made a family of products' },
  'family.update': { ar: 'تعديل عائلة منتجات', en: 'Changed a family of products' },
  'family.dissolve': { ar: 'فكّ عائلة منتجات', en: 'Dissolved a family of products' },
  'coupon.add': { ar: 'إضافة كوبون', en: 'Added a coupon' },
  'coupon.change': { ar: 'تعديل كوبون', en: 'Changed a coupon' },
  'coupon.delete': { ar: 'حذف كوبون', en: 'Deleted a coupon' },
  'product.create': { ar: 'إضافة منتج', en: 'Added a product' },
  'product.update': { ar: 'تعديل منتج', en: 'Changed a product' },
  'product.delete': { ar: 'حذف منتج', en: 'Deleted a product' },
  'product.count': { ar: 'جرد منتج', en: "Counted a product's stock" },
  'product.photos': { ar: 'تعديل صور منتج', en: "Changed a product's photos" },
  'product.import': { ar: 'استيراد منتجات', en: 'Imported products' },
  'product.export': { ar: 'تنزيل المنتجات', en: 'Exported the products' },
  'menu.add': { ar: 'إضافة بند إلى قائمة الأسعار', en: 'Added a menu item' },
  'menu.change': { ar: 'تعديل بند في قائمة الأسعار', en: 'Changed a menu item' },
  'menu.publish': { ar: 'نشر بند في قائمة الأسعار', en: 'Published a menu item' },
  'menu.hide': { ar: 'إخفاء بند من قائمة الأسعار', en: 'Hid a menu item' },
  'menu.move': { ar: 'ترتيب بند في قائمة الأسعار', en: 'Moved a menu item' },
  'menu.picture': { ar: 'رفع صورة لقائمة الأسعار', en: 'Uploaded a picture for the menu' },
  'category.save': { ar: 'حفظ قسم', en: 'Saved a category' },
  'category.delete': { ar: 'حذف قسم', en: 'Deleted a category' },
  'unit.save': { ar: 'حفظ وحدة', en: 'Saved a unit' },
  'unit.delete': { ar: 'حذف وحدة', en: 'Deleted a unit' },
  'synonyms.save': { ar: 'حفظ مرادفات', en: 'Saved synonyms' },
  'synonyms.delete': { ar: 'حذف مرادفات', en: 'Deleted synonyms' },
  'settings.update': { ar: 'تعديل الإعدادات', en: 'Changed the settings' },
  'settings.logo': { ar: 'تغيير الشعار', en: 'Changed the logo' },
  'settings.testMail': { ar: 'إرسال رسالة تجريبية', en: 'Sent a test mail' },
  'settings.testPhone': { ar: 'تجربة رسائل الموبايل', en: 'Tested phone messages' },
  'service.save': { ar: 'حفظ صنعة', en: 'Saved a trade' },
  'district.add': { ar: 'إضافة منطقة', en: 'Added a district' },
  'district.change': { ar: 'تعديل منطقة', en: 'Changed a district' },
  'district.hide': { ar: 'إخفاء منطقة', en: 'Hid a district' },
  'page.save': { ar: 'نشر صفحة', en: 'Published a page' },
} satisfies Record<Logged, Bilingual>;

export const useAuditTexts = defineTexts({
  lead: { ar: 'من فعل ماذا، ومتى. لا يُعدَّل ولا يُحذف.', en: 'Who did what, and when. It cannot be edited.' },
  area: { ar: 'النوع', en: 'Kind' },
  all: { ar: 'كل الإجراءات', en: 'Every action' },
  people: { ar: 'المستخدمون والبطاقات', en: 'Users and IDs' },
  jobs: { ar: 'الأعمال والعمولات', en: 'Jobs and commission' },
  reports: { ar: 'البلاغات والرسائل', en: 'Reports and messages' },
  orders: { ar: 'طلبات المتجر', en: 'Orders' },
  catalogue: { ar: 'المنتجات وقائمة الأسعار', en: 'Catalogue and menu' },
  settings: { ar: 'الإعدادات', en: 'Settings' },
  number: { ar: 'رقم {{id}}', en: 'No. {{id}}' },
  details: { ar: 'تفاصيل تقنية', en: 'Technical details' },
});
