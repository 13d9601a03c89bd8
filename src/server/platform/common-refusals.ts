// The texts of refusals and fields that belong to no one feature.
import { formTexts } from '../../contract/rules/form-texts.ts';
import type { RefusalTexts } from './refusal-texts.ts';

export const commonRefusals = {
  refusals: {
    'input.invalid': { ar: 'في بيانات محتاجة تتراجع.', en: 'Some details need another look.' },
    'input.unreadable': { ar: 'معرفناش نقرا البيانات المبعوتة.', en: 'We could not read what was sent.' },
    'input.tooLarge': { ar: 'البيانات المبعوتة أكبر من المسموح.', en: 'What was sent is too large.' },
    'edit.conflict': {
      ar: 'حاجة من اللي عدّلتها اتغيّرت من مكان تاني، فمحفظناش. راجعها الأول.',
      en: 'Something that you edited was changed elsewhere, so nothing was saved. Check it first.',
    },
    'auth.required': { ar: 'سجّل دخولك الأول.', en: 'Please log in first.' },
    'auth.forbidden': { ar: 'ده مش متاح لنوع حسابك.', en: 'This is not open to your kind of account.' },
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
    'server.filesUnavailable': {
      ar: 'الصور والتسجيلات مش متاحة دلوقتي. جرّب تاني بعد شوية.',
      en: 'Photos and recordings cannot be saved or opened just now. Try again shortly.',
    },
    'server.diskFull': {
      ar: 'مساحة التخزين عندنا خلصت، فمعرفناش نحفظ ده. جرّب تاني بعد شوية.',
      en: 'Our storage is full, so this was not saved. Try again later.',
    },
  },

  fieldProblems: {
    ...formTexts,
    invalid: { ar: 'القيمة دي مش صحيحة', en: 'This value is not valid' },
    tooLong: { ar: 'الكلام طويل. أقصى عدد حروف {max}', en: 'Too long: {max} characters at most' },
    tooMany: { ar: 'أقصى عدد {max}', en: '{max} at most' },
    outOfRange: { ar: 'اكتب رقم من {min} لحد {max}', en: 'Enter a number from {min} to {max}' },
    comma: {
      ar: 'اكتب الكسر بنقطة، زي 1.25، والآلاف من غير فاصلة، زي 1250',
      en: 'Write a fraction with a point, as 1.25, and thousands with no comma, as 1250',
    },
    wholeNumber: { ar: 'اكتب رقم من غير كسور', en: 'Enter a whole number' },
    phone: {
      ar: 'اكتب رقم موبايل مصري من 11 رقم، زي 01012345678',
      en: 'Enter an Egyptian mobile number of 11 digits, like 01012345678',
    },
    contactPhone: {
      ar: 'اكتب رقم موبايل، أو أرضي بكود المحافظة، أو رقم من بره مصر بكود بلده',
      en: 'Enter a mobile, a landline with its area code, or a number abroad with its country code',
    },
    periodOrder: { ar: 'اليوم الأخير قبل الأول. بدّلهم', en: 'The last day is before the first. Swap them' },
    city: { ar: 'اختار محافظة من القايمة', en: 'Choose a governorate from the list' },
    percent: { ar: 'اكتب نسبة من 0 إلى 100', en: 'Enter a percentage from 0 to 100' },
    day: { ar: 'اكتب تاريخ صحيح: السنة، الشهر، اليوم', en: 'Enter a real date, as YYYY-MM-DD' },
    time: { ar: 'اكتب الساعة زي 14:30', en: 'Enter a time like 14:30' },
    url: { ar: 'اكتب رابط يبدأ بـ https', en: 'Enter a link that starts with https' },
    taken: { ar: 'هذه القيمة مستخدمة بالفعل', en: 'This is already in use' },
  },

  fieldLabels: {
    address: { ar: 'العنوان', en: 'Address' },
    text: { ar: 'الرسالة', en: 'Message' },
    amount: { ar: 'المبلغ', en: 'Amount' },
    answer: { ar: 'الرد', en: 'Answer' },
    area: { ar: 'المنطقة', en: 'Area' },
    city: { ar: 'المحافظة أو المدينة', en: 'Governorate or city' },
    email: { ar: 'البريد الإلكتروني', en: 'Email' },
    file: { ar: 'الملف', en: 'File' },
    from: { ar: 'من يوم', en: 'From' },
    method: { ar: 'طريقة الدفع', en: 'Payment method' },
    name: { ar: 'الاسم', en: 'Name' },
    nameAr: { ar: 'الاسم بالعربية', en: 'Arabic name' },
    nameEn: { ar: 'الاسم بالإنجليزية', en: 'English name' },
    note: { ar: 'الملاحظة', en: 'Note' },
    notes: { ar: 'الملاحظات', en: 'Notes' },
    paymentMethod: { ar: 'طريقة الدفع', en: 'Payment method' },
    phone: { ar: 'رقم الموبايل', en: 'Mobile number' },
    price: { ar: 'السعر', en: 'Price' },
    reason: { ar: 'السبب', en: 'Reason' },
    to: { ar: 'إلى يوم', en: 'To' },
  },
} satisfies RefusalTexts;
