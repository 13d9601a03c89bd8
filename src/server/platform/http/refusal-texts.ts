import { type Bilingual, type Lang, locales } from '../../../contract/lang.ts';
import { limits } from '../../../contract/limits.ts';
import type { RefusalCode } from '../../../contract/refusals.ts';

const photoMegabytes = limits.photoBytes / 2 ** 20;

/** `{when}` stands for a wait, such as "in 5 minutes". */
const texts: Record<RefusalCode, Bilingual> = {
  'input.invalid': { ar: 'في بيانات محتاجة تتراجع.', en: 'Some details need another look.' },
  'input.unreadable': { ar: 'معرفناش نقرا البيانات المبعوتة.', en: 'We could not read what was sent.' },
  'input.tooLarge': { ar: 'البيانات المبعوتة أكبر من المسموح.', en: 'What was sent is too large.' },
  'auth.required': { ar: 'سجّل دخولك الأول.', en: 'Please log in first.' },
  'auth.forbidden': { ar: 'ده مش متاح لنوع حسابك.', en: 'This is not open to your kind of account.' },
  'auth.wrongCredentials': {
    ar: 'يرجى التحقق من بياناتك والمحاولة مرة أخرى.',
    en: 'Please check your credentials and try again.',
  },
  'auth.emailUnverified': { ar: 'أكّد بريدك الإلكتروني الأول.', en: 'Please verify your email first.' },
  'auth.workerUnapproved': {
    ar: 'لازم نوثّق حسابك الأول. ارفع صور بطاقتك.',
    en: 'Your account must be verified first. Upload your ID.',
  },
  'auth.resetUnproven': {
    ar: 'مهلة تغيير كلمة المرور خلصت. اطلب كود جديد.',
    en: 'The time to change the password has run out. Ask for a new code.',
  },
  'account.emailTaken': {
    ar: 'البريد ده عليه حساب. سجّل دخولك أو غيّر كلمة المرور.',
    en: 'This email already has an account. Log in, or reset the password.',
  },
  'code.wrong': { ar: 'الكود مش مظبوط. راجعه وجرّب تاني.', en: 'That is not the code. Check it and try again.' },
  'code.expired': {
    ar: 'الكود ده خلصت مدته أو اتستخدم. اطلب كود جديد.',
    en: 'That code has expired or been used. Ask for a new one.',
  },
  'code.tooManyTries': {
    ar: 'محاولات الكود ده خلصت. اطلب كود جديد.',
    en: 'No tries are left for this code. Ask for a new one.',
  },
  'code.tooManyToday': {
    ar: 'أكواد غلط كتير النهارده. جرّب تاني {when}.',
    en: 'Too many wrong codes today. Try again {when}.',
  },
  'code.resendTooSoon': {
    ar: 'لسه باعتين لك كود. تقدر تطلب غيره {when}.',
    en: 'We have just sent a code. You can ask for another {when}.',
  },
  'photo.notAnImage': {
    ar: 'الملف ده مش صورة نقدر نفتحها. اختار صورة JPEG أو PNG أو WebP أو AVIF أو HEIC.',
    en: 'We cannot open this file as a photo. Choose a JPEG, PNG, WebP, AVIF or HEIC.',
  },
  'photo.tooLarge': {
    ar: `الصورة أكبر من ${photoMegabytes} ميجابايت. اختار صورة أصغر.`,
    en: `The photo is over ${photoMegabytes} MB. Choose a smaller one.`,
  },
  'photo.tooManyPixels': {
    ar: 'أبعاد الصورة كبيرة جدًا. صوّرها بدقة أقل.',
    en: 'The photo has too many pixels. Take it at a lower resolution.',
  },
  'file.linkExpired': {
    ar: 'رابط الصورة خلصت مدته. حدّث الصفحة.',
    en: 'The link to this picture has expired. Reload the page.',
  },
  'verification.alreadyApproved': { ar: 'الحساب موثّق بالفعل.', en: 'The account is already verified.' },
  'verification.notPending': {
    ar: 'لا توجد صورة بطاقة تنتظر هذا القرار.',
    en: 'No ID picture is waiting for this decision.',
  },
  'verification.changed': {
    ar: 'عدّل الصنايعي صوره أو بياناته. راجعها قبل اتخاذ القرار.',
    en: 'The worker has changed his pictures or details. Review them before you decide.',
  },
  'verification.idNumberTaken': {
    ar: 'هذا الرقم القومي مستخدم في حساب موثّق آخر.',
    en: 'This national ID number belongs to another verified account.',
  },
  'request.wrongState': {
    ar: 'حالة الطلب اتغيّرت، والخطوة دي مش متاحة دلوقتي.',
    en: 'The request has moved on, and this step is not possible now.',
  },
  'request.changed': {
    ar: 'الطلب اتعدّل. راجع الجديد الأول.',
    en: 'The request has changed. Look at it again first.',
  },
  'request.priceUnconfirmed': {
    ar: 'الصنايعي لسه ما وافقش على السعر.',
    en: 'The worker has not yet agreed to the price.',
  },
  'request.caseOpen': {
    ar: 'في شكوى مفتوحة على الشغلانة دي، والإدارة بتراجعها.',
    en: 'This job has an open case, which our team is reviewing.',
  },
  'request.datePassed': {
    ar: 'ميعاد الطلب فات، ومحتاج ميعاد جديد الأول.',
    en: "The request's date has passed. It needs a new one first.",
  },
  'request.alreadyRated': { ar: 'الشغلانة دي اتقيّمت قبل كده.', en: 'This job has already been rated.' },
  'offer.changed': {
    ar: 'الصنايعي عدّل عرضه. راجع العرض الجديد الأول.',
    en: 'The worker has changed his offer. Look at the new one first.',
  },
  'offer.notOpen': { ar: 'العرض ده ما بقاش متاح.', en: 'This offer is no longer open.' },
  'case.closed': { ar: 'هذه الشكوى مغلقة بالفعل.', en: 'This case is already closed.' },
  'idempotency.keyReused': {
    ar: 'الطلب ده اتبعت قبل كده ببيانات مختلفة. راجع طلباتك قبل ما تبعته تاني.',
    en: 'This was already sent, with other details. Check your requests before you send it again.',
  },
  notFound: { ar: 'ملقيناش اللي بتدوّر عليه.', en: 'We could not find that.' },
  tooOften: { ar: 'محاولات كتير ورا بعض. جرّب تاني {when}.', en: 'Too many tries in a row. Try again {when}.' },
  'server.failed': {
    ar: 'حصلت مشكلة عندنا. جرّب تاني بعد شوية.',
    en: 'Something went wrong on our side. Try again shortly.',
  },
  'server.unavailable': {
    ar: 'الخدمة مش متاحة دلوقتي. جرّب تاني بعد شوية.',
    en: 'The service is away for a moment. Try again shortly.',
  },
};

export function describeRefusal(code: RefusalCode, lang: Lang, retryAfterSeconds = 0): string {
  return texts[code][lang].replace('{when}', () => describeWait(retryAfterSeconds, lang));
}

function describeWait(seconds: number, lang: Lang): string {
  const relative = new Intl.RelativeTimeFormat(locales[lang]);
  if (seconds <= 90) return relative.format(seconds, 'second');
  if (seconds <= 90 * 60) return relative.format(Math.ceil(seconds / 60), 'minute');
  return relative.format(Math.ceil(seconds / 3600), 'hour');
}
