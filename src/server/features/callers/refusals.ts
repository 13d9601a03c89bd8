import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const callerRefusals = {
  refusals: {
    'caller.exists': {
      ar: 'لهذا الرقم حساب بالفعل، وربما فتحه زميل قبل لحظات. تابع من ذلك الحساب.',
      en: 'This number already has an account, which a colleague may just have opened. Go on from that account.',
    },
    'caller.noNumber': {
      ar: 'ليس لهذا الحساب رقم مؤكَّد، فلا يمكن التصرّف فيه بالهاتف. يدخل صاحبه إلى الموقع ويتصرّف بنفسه.',
      en: 'This account has no verified number, so nothing can be done for it by phone. Its owner can log in and do it.',
    },
    'caller.idle': {
      ar: 'لم يُستخدم هذا الحساب منذ مدة، وقد يكون رقمه انتقل إلى شخص آخر. تأكّد أولًا من صاحبه.',
      en: 'This account has not been used for a while, and its number may have passed on. First make sure of its owner.',
    },
    'caller.notIdle': {
      ar: 'هذا الحساب لا ينتظر تأكيدًا. ابحث عن الرقم من جديد.',
      en: 'This account does not wait to be confirmed. Look the number up again.',
    },
    'caller.suspended': {
      ar: 'هذا الحساب موقوف، فلا يمكن الحجز أو الطلب له.',
      en: 'This account is suspended, so nothing can be booked or ordered for it.',
    },
    'caller.worker': {
      ar: 'هذا رقم حساب صنايعي. اطلب من المتصل رقمًا آخر.',
      en: "This is the number of a worker's account. Ask the caller for another.",
    },
    'caller.callBackNeeded': {
      ar: 'هذه الخطوة تحتاج إلى معاودة الاتصال. أنهِ المكالمة، واتصل أنت برقم الحساب، ثم سجّل ذلك.',
      en: "This needs a call back. Hang up, ring the account's number yourself, and record that you did.",
    },
    'caller.numberSettled': {
      ar: 'لم يعد تصحيح الرقم ممكنًا من هنا. يستطيع المالك تغييره من صفحة الحساب.',
      en: "The number can no longer be corrected here. An owner of the site can change it on the account's page.",
    },
    'caller.numberChanged': {
      ar: 'تغيّر رقم هذا الحساب قبل لحظات، ولم يُسجَّل شيء. راجع الرقم، ثم أعد المحاولة.',
      en: "This account's number has just changed, and nothing was recorded. Check the number, and try again.",
    },
    'caller.numberTaken': {
      ar: 'للرقم الصحيح حساب آخر. ألغِ ما حُجز هنا، واحجزه من جديد على ذلك الحساب.',
      en: 'The right number has another account. Cancel what was booked here, and book it again on that account.',
    },
    'caller.noMessages': {
      ar: 'لم يُضبط مزوّد لرسائل الهاتف، فلا يمكن إرسال الكود. يستطيع الصنايعي تسجيل وصوله من دونه.',
      en: 'No provider of phone messages is set, so the code cannot be sent. The worker can report arriving without it.',
    },
  },

  fieldLabels: { calledBackOn: { ar: 'الرقم الذي اتصلت به', en: 'The number you rang back' } },
} satisfies RefusalTexts;
