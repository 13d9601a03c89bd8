import { defineTexts } from '../../i18n/define-texts.ts';

export const useNumberTexts = defineTexts({
  title: { ar: 'رقم الدخول', en: 'Login number' },
  none: { ar: 'لا يوجد', en: 'None' },

  accountClaim: {
    ar: '{{name}} يحمل الرقم، ويقول إن الحساب حسابه',
    en: '{{name}} holds the number, and claims the account',
  },
  accountAdvice: {
    ar: 'الحساب لم يُستخدم منذ 90 يومًا أو أكثر، وقد يكون الرقم انتقل إلى غيره. اتصل بالرقم، واسأل عمّا لا يعرفه إلا صاحب الحساب، كعنوانه وآخر طلباته.',
    en: 'The account has been idle for 90 days or more, so the number may have passed to someone else. Call it, and ask what only the owner knows, such as the address and the last jobs.',
  },
  accountGranted: {
    ar: 'سيدخل حامل الرقم إلى هذا الحساب ويرى كل ما فيه.',
    en: 'Whoever holds the number will get into this account, and see all that is in it.',
  },
  numberClaim: { ar: '{{name}} يقول إن الرقم جديد عليه', en: '{{name}} says that the number is new to them' },
  numberAdvice: {
    ar: 'الحساب موقوف أو عليه مبلغ مستحق. اتصل بالرقم، وتأكد أنه ليس صاحب الحساب نفسه.',
    en: 'The account is suspended or owes money. Call the number, and make sure that it is not the same person.',
  },
  numberGranted: {
    ar: 'سيُزال الرقم من هذا الحساب، فيستطيع حامله أن يفتح حسابًا جديدًا. يبقى هذا الحساب كما هو.',
    en: 'The number leaves this account, so that its holder can open a fresh one. This account stays as it is.',
  },
  refused: { ar: 'لن يتغير شيء في الحساب.', en: 'Nothing changes in the account.' },
  grant: { ar: 'موافقة', en: 'Grant' },
  refuse: { ar: 'رفض', en: 'Refuse' },
  answered: { ar: 'سُجّل قرارك', en: 'Your answer is recorded' },

  move: { ar: 'نقل الحساب إلى رقم آخر', en: 'Move to another number' },
  ownersMove: {
    ar: 'لمن فقد خطّه: اطلب من أحد المالكين نقل الحساب إلى رقم آخر.',
    en: 'For a lost SIM, ask an owner to move the account to another number.',
  },
  moveNote: {
    ar: 'لمن فقد خطّه. تأكد أولًا أنه صاحب الحساب: من يحمل الرقم الجديد سيدخل بكود فقط. سيخرج الحساب من كل الأجهزة.',
    en: 'For someone who has lost a SIM. Make sure first that it is the owner: whoever holds the new number gets in with a code alone. Every device is logged out.',
  },
  newNumber: { ar: 'الرقم الجديد', en: 'The new number' },
  newNumberHint: { ar: 'اتركه فارغًا لإزالة الرقم الحالي فقط', en: 'Leave it empty just to remove the present one' },
  again: { ar: 'الرقم الجديد مرة أخرى', en: 'The new number again' },
  mismatch: { ar: 'الرقمان مختلفان', en: 'The two numbers differ' },
  removeOthers: {
    ar: 'إزالة البريد وكلمة المرور أيضًا، إن كان من وجد الهاتف قد أضافهما',
    en: 'Also remove the email and password, if whoever had the phone may have added them',
  },
  reason: { ar: 'كيف تأكدت من صاحب الحساب؟', en: 'How did you make sure of the owner?' },
  confirmMove: { ar: 'تغيير رقم الدخول', en: 'Change the login number' },
  moved: { ar: 'تغيّر رقم الدخول', en: 'The login number is changed' },
});
