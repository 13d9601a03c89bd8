import { limits } from '../../../contract/rules/limits.ts';
import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const accountRefusals = {
  refusals: {
    'auth.wrongCredentials': {
      ar: 'يرجى التحقق من بياناتك والمحاولة مرة أخرى.',
      en: 'Please check your credentials and try again.',
    },
    'auth.emailUnverified': { ar: 'أكّد بريدك الإلكتروني الأول.', en: 'Please verify your email first.' },
    'auth.registrationUnclear': {
      ar: 'مش لاقيين تسجيل بنوع الحساب والرقم دول. راجعهم، أو سجّل من جديد.',
      en: 'No registration has that kind of account and that number. Check them, or register again.',
    },
    'auth.resetUnproven': {
      ar: 'مهلة تغيير كلمة المرور خلصت. اطلب كود جديد.',
      en: 'The time to change the password has run out. Ask for a new code.',
    },
    'auth.suspended': {
      ar: 'حسابك موقوف: {reason}\nلو شايف إن في غلط، اكتب لنا من «اتصل بنا».',
      en: 'Your account is suspended: {reason}\nIf you think that is a mistake, write to us from the contact page.',
    },
    'account.emailTaken': {
      ar: 'البريد ده عليه حساب. سجّل دخولك أو غيّر كلمة المرور.',
      en: 'This email already has an account. Log in, or reset the password.',
    },
    'auth.confirmationNeeded': {
      ar: 'علشان أمانك، أكّد الأول إن ده حسابك بكلمة المرور أو بكود جديد.',
      en: 'To keep you safe, first confirm that this is your account, with the password or a fresh code.',
    },
    'account.hasEmail': { ar: 'حسابك عليه بريد بالفعل.', en: 'Your account already has an email.' },
    'account.noEmail': {
      ar: 'الحساب ده ملوش بريد نبعت عليه. جرّب طريقة تانية، أو اكتب لنا من «اتصل بنا».',
      en: 'This account has no email to send to. Try another way, or write to us from the contact page.',
    },
    'phone.notSet': {
      ar: 'الدخول بالموبايل مش متاح على الموقع ده. استخدم البريد الإلكتروني.',
      en: 'This site cannot send codes to phones. Use your email.',
    },
    'phone.codesPaused': {
      ar: 'مش قادرين نبعت الكود ده النهارده. استخدم البريد الإلكتروني أو جهاز دخلت منه قبل كده، أو جرّب بكرة.',
      en: 'We cannot send this code today. Use your email or a device that you have logged in on before, or try tomorrow.',
    },
    'code.mailNotSet': {
      ar: 'الموقع مش بيبعت بريد دلوقتي. جرّب طريقة تانية، أو اكتب لنا من «اتصل بنا».',
      en: 'This site cannot send email at present. Try another way, or write to us from the contact page.',
    },
    'code.tooManyWrong': { ar: 'أكواد غلط كتير. جرّب تاني {when}.', en: 'Too many wrong codes. Try again {when}.' },
    'account.closed': { ar: 'الحساب ده مبقاش متاح.', en: 'That account is no longer available.' },
    'account.ownSuspension': { ar: 'لا يمكنك إيقاف حسابك.', en: 'You cannot suspend your own account.' },
    'account.notSuspended': { ar: 'هذا الحساب غير موقوف.', en: 'This account is not suspended.' },
    'staff.ownersOnly': {
      ar: 'حسابات الفريق لا يفتحها ولا يغيّرها إلا مالك.',
      en: "Only an owner can open or change a member of staff's account.",
    },
    'staff.ownRole': {
      ar: 'لا يغيّر دورك إلا مالك آخر، حتى لا يبقى الموقع بلا مالك.',
      en: 'Only another owner can change your role, so that the site is never left without one.',
    },
    'code.wrong': { ar: 'الكود مش مظبوط. راجعه وجرّب تاني.', en: 'That is not the code. Check it and try again.' },
    'code.oneTryLeft': {
      ar: 'الكود مش مظبوط، وفاضل لك محاولة واحدة. راجعه كويس.',
      en: 'That is not the code, and you have one try left. Check it carefully.',
    },
    'code.expired': {
      ar: 'الكود ده خلصت مدته أو اتستخدم. اطلب كود جديد.',
      en: 'That code has expired or been used. Ask for a new one.',
    },
    'code.tooManyTries': {
      ar: 'محاولات الكود ده خلصت. اطلب كود جديد.',
      en: 'No tries are left for this code. Ask for a new one.',
    },
    'code.tooManyToday': {
      ar: 'أكواد غلط كتير النهارده. لو الإيميل فيه رابط افتحه، أو جرّب تاني {when}.',
      en: 'Too many wrong codes today. Open the link in the email if it has one, or try again {when}.',
    },
    'code.resendTooSoon': {
      ar: 'لسه مطلوب كود من شوية. تقدر تطلب غيره {when}.',
      en: 'A code has just been asked for. You can ask for another {when}.',
    },
  },

  fieldProblems: {
    password: {
      ar: `كلمة المرور من ${limits.passwordMinLength} لحد ${limits.passwordMaxLength} حرف`,
      en: `A password has ${limits.passwordMinLength} to ${limits.passwordMaxLength} characters`,
    },
    code: { ar: 'الكود 6 أرقام', en: 'The code has 6 digits' },
    wrongPassword: { ar: 'دي مش كلمة المرور بتاعتك', en: 'That is not your password' },
  },

  fieldLabels: {
    confirmPassword: { ar: 'تأكيد كلمة المرور', en: 'Password confirmation' },
    currentPassword: { ar: 'كلمة المرور الحالية', en: 'Current password' },
    displayName: { ar: 'الاسم', en: 'Name' },
    gender: { ar: 'النوع', en: 'Gender' },
    otp: { ar: 'الكود', en: 'Code' },
    password: { ar: 'كلمة المرور', en: 'Password' },
    profileImage: { ar: 'الصورة الشخصية', en: 'Profile photo' },
    staffRole: { ar: 'الدور', en: 'Role' },
    role: { ar: 'نوع الحساب', en: 'Role' },
  },
} satisfies RefusalTexts;
