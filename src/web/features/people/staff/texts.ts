import { defineTexts } from '../../../i18n/define-texts.ts';

export const useStaffTexts = defineTexts({
  subtitle: { ar: 'يصل خبر كل تغيير هنا إلى كل المالكين.', en: 'Every owner is told of each change here.' },
  name: { ar: 'الاسم', en: 'Name' },
  email: { ar: 'البريد', en: 'Email' },
  role: { ar: 'الدور', en: 'Role' },
  added: { ar: 'تاريخ الإضافة', en: 'Added' },
  addedOn: { ar: 'تاريخ الإضافة: {{when}}', en: 'Added: {{when}}' },
  you: { ar: 'أنت', en: 'You' },
  removed: { ar: 'خارج الفريق', en: 'Removed' },

  'opens.owner': { ar: 'كل شيء، ومنه الفريق والإعدادات', en: 'Everything, with staff and settings' },
  'opens.support': {
    ar: 'طلبات الخدمة والشكاوى والمستخدمون والرسائل',
    en: 'Requests, jobs, cases, people and messages',
  },
  'opens.verifier': { ar: 'مراجعة البطاقات وتسجيل الصنايعية', en: 'Reviewing IDs and enrolling workers' },
  'opens.shop': { ar: 'المنتجات وطلبات المتجر والتوصيل', en: 'Products, orders and deliveries' },
  'opens.finance': { ar: 'العمولات ورد المبالغ والتقارير', en: 'Commission, refunds and reports' },

  add: { ar: 'إضافة عضو', en: 'Add a member' },
  addNote: { ar: 'تصله رسالة تشرح كيف يختار كلمة مروره.', en: 'They are mailed how to choose a password.' },
  chooseRole: { ar: 'اختر الدور', en: 'Choose a role' },
  invite: { ar: 'إضافة وإرسال الدعوة', en: 'Add and invite' },
  invited: { ar: 'أُضيف إلى الفريق', en: 'Added to the staff' },

  changeRole: { ar: 'تغيير الدور', en: 'Change the role' },
  changeNote: {
    ar: 'يسري فورًا، حتى على الأجهزة المفتوحة الآن.',
    en: 'It holds at once, even where they are logged in now.',
  },
  saveRole: { ar: 'حفظ الدور', en: 'Save the role' },
  roleSaved: { ar: 'حُفظ الدور', en: 'The role is saved' },
  own: {
    ar: 'لا يغيّر دورك ولا يزيلك إلا مالك آخر، حتى لا يبقى الموقع بلا مالك.',
    en: 'Only another owner can change your role or remove you, so that the site always has an owner.',
  },
});
