import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const enrolmentRefusals = {
  refusals: {
    'enrolment.needsPhones': {
      ar: 'تسجيل الصنايعية يحتاج واتساب أو SMS، ولم يُضبط أي منهما.',
      en: 'Enrolling a worker needs WhatsApp or SMS, and neither is set.',
    },
    'enrolment.exists': {
      ar: 'سبق تسجيل صنايعي بهذا الرقم.',
      en: 'A worker has already been enrolled with this number.',
    },
    'enrolment.numberHasAccount': {
      ar: 'هذا الرقم يدخل على حساب موجود. راجع الرقم، أو اطلب من الصنايعي أن يدخل به.',
      en: 'This number already logs in to an account. Check it, or ask the worker to log in with it.',
    },
    'enrolment.idHasAccount': {
      ar: 'هذا الرقم القومي مسجّل في حساب آخر. راجعه، أو اطلب من الصنايعي أن يدخل إلى حسابه.',
      en: 'This ID number is on another account. Check it, or ask the worker to log in there.',
    },
    'enrolment.sameNumber': { ar: 'هذا هو الرقم المسجّل بالفعل.', en: 'That is already its number.' },
    'enrolment.claimed': {
      ar: 'استلم الصنايعي حسابه، فلم يعد يُعدَّل من هنا.',
      en: 'The worker has claimed the account, so it can no longer be changed here.',
    },
    'enrolment.justInvited': {
      ar: 'أُرسلت دعوة قبل أقل من دقيقة. انتظر وصولها.',
      en: 'An invitation went less than a minute ago. Give it time to arrive.',
    },
    'enrolment.noInvitationsLeft': {
      ar: 'نفدت دعوات هذا الرقم. اتصل بالصنايعي، ثم صحّح الرقم أو احذف التسجيل.',
      en: 'This number has had all its invitations. Call the worker, then correct the number or drop the enrolment.',
    },

    'enrolment.wrongDigits': {
      ar: 'الأرقام دي مش مظبوطة. بُص على آخر 4 أرقام في بطاقتك.',
      en: 'Those digits are not right. Look at the last 4 on your ID.',
    },
    'enrolment.oneTryLeft': {
      ar: 'الأرقام دي مش مظبوطة. فاضل محاولة واحدة.',
      en: 'Those digits are not right. You have one try left.',
    },
    'enrolment.locked': {
      ar: 'المحاولات خلصت. كلّم اللي سجّلك، أو كلّمنا، ونبعتلك رسالة جديدة.',
      en: 'The tries are used up. Ask whoever enrolled you, or us, for a new invitation.',
    },
    'enrolment.gone': {
      ar: 'مفيش حساب مستني الرقم ده. تقدر تفتح حساب جديد.',
      en: 'No account is waiting for this number. You can open a new one.',
    },
  },

  fieldProblems: {
    idDigits: { ar: 'اكتب آخر 4 أرقام في بطاقتك', en: 'Enter the last 4 digits of your ID' },
  },

  fieldLabels: {
    face: { ar: 'صورة الوجه', en: 'Photo of the face' },
    hours: { ar: 'مواعيد العمل', en: 'Hours' },
    idDigits: { ar: 'آخر أرقام البطاقة', en: "The ID's last digits" },
  },
} satisfies RefusalTexts;
