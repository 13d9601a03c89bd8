import { formTexts } from '../../../contract/rules/form-texts.ts';
import { type Bilingual, fill, type Lang } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { FieldProblem } from '../../../contract/rules/refusals.ts';
import type { FieldFault } from '../refusal.ts';

const { passwordMinLength, passwordMaxLength } = limits;
const grouped = (number: number) => number.toLocaleString('en');

const problems: Record<FieldProblem, Bilingual> = {
  ...formTexts,
  invalid: { ar: 'القيمة دي مش صحيحة', en: 'This value is not valid' },
  tooLong: { ar: 'الكلام طويل. أقصى عدد حروف {max}', en: 'Too long: {max} characters at most' },
  tooMany: { ar: 'أقصى عدد {max}', en: '{max} at most' },
  outOfRange: { ar: 'اكتب رقم في الحدود المسموحة', en: 'Enter a number in the allowed range' },
  experience: {
    ar: `اكتب عدد السنين، من 0 لحد ${limits.experienceYears}`,
    en: `Enter a number of years, from 0 to ${limits.experienceYears}`,
  },
  phone: {
    ar: 'اكتب رقم موبايل مصري من 11 رقم، زي 01012345678',
    en: 'Enter an Egyptian mobile number of 11 digits, like 01012345678',
  },
  password: {
    ar: `كلمة المرور من ${passwordMinLength} لحد ${passwordMaxLength} حرف`,
    en: `A password has ${passwordMinLength} to ${passwordMaxLength} characters`,
  },
  code: { ar: 'الكود 6 أرقام', en: 'The code has 6 digits' },
  city: { ar: 'اختار محافظة من القايمة', en: 'Choose a governorate from the list' },
  service: { ar: 'اختار صنعة من القايمة', en: 'Choose a trade from the list' },
  percent: { ar: 'اكتب نسبة من 0 إلى 100', en: 'Enter a percentage from 0 to 100' },
  ratingBound: { ar: 'التقييم رقم من 1 لحد 5', en: 'A rating is a number from 1 to 5' },
  ratingOrder: { ar: 'أقل تقييم لازم ما يزيدش عن أعلى تقييم', en: 'The lowest rating cannot be above the highest' },
  day: { ar: 'اكتب تاريخ صحيح: السنة، الشهر، اليوم', en: 'Enter a real date, as YYYY-MM-DD' },
  time: { ar: 'اكتب الساعة زي 14:30', en: 'Enter a time like 14:30' },
  past: { ar: 'الميعاد ده فات. اختار ميعاد جاي', en: 'That is in the past. Choose a later one' },
  skippedHour: {
    ar: 'الساعة دي مش موجودة في اليوم ده بسبب بداية التوقيت الصيفي. اختار ساعة بعد 1 صباحًا',
    en: 'That hour does not exist on that day, when summer time starts. Choose a time after 1 am',
  },
  nationalId: {
    ar: 'اكتب الرقم القومي، 14 رقم زي ما هو في البطاقة',
    en: 'Enter the 14 digits of the national ID, as on the card',
  },
  nameVerified: {
    ar: 'اسمك اتوثّق من بطاقتك، فما ينفعش يتغيّر',
    en: 'Your name was verified against your ID, so it cannot change',
  },
  voiceGone: { ar: 'التسجيل مبقاش موجود. سجّل تاني', en: 'The recording is no longer there. Record it again' },
  pushService: { ar: 'خدمة الإشعارات في المتصفح ده مش مدعومة', en: "This browser's push service is not supported" },
  url: { ar: 'اكتب رابط يبدأ بـ https', en: 'Enter a link that starts with https' },
  photoGone: {
    ar: 'في صورة ما بقتش موجودة. شيلها وصوّر تاني',
    en: 'A photo is no longer there. Remove it and add it again',
  },
  worker: { ar: 'الصنايعي ده مش متاح', en: 'This worker is not available' },
  workerLacksService: { ar: 'الصنايعي ده مش بيشتغل الصنعة دي', en: 'This worker does not offer that trade' },
  productPrice: {
    ar: `اكتب سعرًا أكبر من صفر، حتى ${grouped(limits.productMaxPounds)} جنيه، برقمين عشريين على الأكثر`,
    en: `Enter a price above 0, up to ${grouped(limits.productMaxPounds)} EGP, with two decimals at most`,
  },
  discount: {
    ar: 'اكتب نسبة من 0 إلى أقل من 100، يبقى السعر بعدها قرشًا على الأقل',
    en: 'Enter a percentage from 0 to under 100, which leaves a price of a piastre at least',
  },
  quantity: {
    ar: `اكتب عدد صحيح من 1 لحد ${grouped(limits.lineQuantity)}`,
    en: `Enter a whole number from 1 to ${grouped(limits.lineQuantity)}`,
  },
  stock: {
    ar: `اكتب عددًا صحيحًا من 0 إلى ${grouped(limits.stock)}`,
    en: `Enter a whole number from 0 to ${grouped(limits.stock)}`,
  },
  minQuantity: {
    ar: 'أقل كمية في الجملة 2 أو أكثر، وفي القطاعي 1',
    en: 'Wholesale needs a minimum quantity of 2 or more, and retail has none',
  },
  category: { ar: 'اختر قسمًا من القائمة', en: 'Choose a category from the list' },
  taken: { ar: 'هذه القيمة مستخدمة بالفعل', en: 'This is already in use' },
  synonyms: { ar: 'اكتب كلمتين مختلفتين على الأقل', en: 'Enter at least two different words' },
  wrongPassword: { ar: 'دي مش كلمة المرور بتاعتك', en: 'That is not your password' },
  wayToAnswer: { ar: 'اكتب موبايلك أو بريدك عشان نرد عليك', en: 'Give a phone or an email, so that we can answer' },
  promotionEnd: { ar: 'اختار يوم من النهارده لحد سنة', en: 'Choose a day from today to a year ahead' },
  latinName: { ar: 'اكتب الاسم بحروف إنجليزية', en: 'Write the name in English letters' },
  notOffered: { ar: 'طريقة الدفع دي مش متاحة', en: 'This way to pay is not on offer' },
};

export function isFieldProblem(text: string): text is FieldProblem {
  return Object.hasOwn(problems, text);
}

export function describeFault({ problem, values = {} }: FieldFault, lang: Lang): string {
  return fill(problems[problem][lang], values);
}
