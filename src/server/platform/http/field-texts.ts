import { formTexts } from '../../../contract/form-texts.ts';
import type { Bilingual, Lang } from '../../../contract/lang.ts';
import { limits } from '../../../contract/limits.ts';
import type { FieldProblem } from '../../../contract/refusals.ts';
import type { FieldFault } from '../refusal.ts';

const { passwordMinLength, passwordMaxLength } = limits;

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
  photoGone: {
    ar: 'في صورة ما بقتش موجودة. شيلها وصوّر تاني',
    en: 'A photo is no longer there. Remove it and add it again',
  },
  worker: { ar: 'الصنايعي ده مش متاح', en: 'This worker is not available' },
  workerLacksService: { ar: 'الصنايعي ده مش بيشتغل الصنعة دي', en: 'This worker does not offer that trade' },
};

const labels: Partial<Record<string, Bilingual>> = {
  address: { ar: 'العنوان', en: 'Address' },
  area: { ar: 'المنطقة', en: 'Area' },
  back: { ar: 'ضهر البطاقة', en: 'Back of the ID' },
  bio: { ar: 'النبذة', en: 'Introduction' },
  cities: { ar: 'المحافظات', en: 'Governorates' },
  city: { ar: 'المحافظة', en: 'Governorate' },
  comment: { ar: 'التعليق', en: 'Comment' },
  commissionPercent: { ar: 'العمولة', en: 'Commission' },
  confirmPassword: { ar: 'تأكيد كلمة المرور', en: 'Password confirmation' },
  contactEmail: { ar: 'بريد التواصل', en: 'Contact email' },
  contactPhone: { ar: 'هاتف التواصل', en: 'Contact phone' },
  contactWhatsapp: { ar: 'رقم واتساب', en: 'WhatsApp number' },
  description: { ar: 'وصف المشكلة', en: 'Description' },
  displayName: { ar: 'الاسم', en: 'Name' },
  email: { ar: 'البريد الإلكتروني', en: 'Email' },
  experience: { ar: 'سنين الخبرة', en: 'Years of experience' },
  file: { ar: 'الصورة', en: 'Photo' },
  front: { ar: 'وش البطاقة', en: 'Front of the ID' },
  gender: { ar: 'النوع', en: 'Gender' },
  idNumber: { ar: 'الرقم القومي', en: 'National ID number' },
  inspectionFees: { ar: 'رسوم المعاينة', en: 'Inspection fees' },
  maxRating: { ar: 'أعلى تقييم', en: 'Highest rating' },
  message: { ar: 'رسالة العرض', en: 'Offer message' },
  minRating: { ar: 'أقل تقييم', en: 'Lowest rating' },
  name: { ar: 'الاسم', en: 'Name' },
  nameAr: { ar: 'الاسم بالعربية', en: 'Arabic name' },
  nameEn: { ar: 'الاسم بالإنجليزية', en: 'English name' },
  note: { ar: 'الملاحظة', en: 'Note' },
  notes: { ar: 'الملاحظات', en: 'Notes' },
  otp: { ar: 'الكود', en: 'Code' },
  password: { ar: 'كلمة المرور', en: 'Password' },
  paymentMethod: { ar: 'طريقة الدفع', en: 'Payment method' },
  phone: { ar: 'رقم الموبايل', en: 'Mobile number' },
  photoIds: { ar: 'الصور', en: 'Photos' },
  preferredTime: { ar: 'الساعة', en: 'Time' },
  price: { ar: 'السعر', en: 'Price' },
  profileImage: { ar: 'الصورة الشخصية', en: 'Profile photo' },
  rating: { ar: 'التقييم', en: 'Rating' },
  reason: { ar: 'السبب', en: 'Reason' },
  role: { ar: 'نوع الحساب', en: 'Role' },
  serviceDate: { ar: 'اليوم', en: 'Date' },
  serviceIds: { ar: 'الصنايع', en: 'Trades' },
  serviceName: { ar: 'الصنعة', en: 'Trade' },
  userName: { ar: 'الاسم', en: 'Name' },
  workerId: { ar: 'الصنايعي', en: 'Worker' },
};

export function isFieldProblem(text: string): text is FieldProblem {
  return Object.hasOwn(problems, text);
}

export function describeFault({ problem, values = {} }: FieldFault, lang: Lang): string {
  return problems[problem][lang].replace('{max}', String(values.max));
}

/** A field that only programs fill in goes by its own name. */
export function labelOf(field: string, lang: Lang): string {
  const [root = field] = field.split('.');
  return labels[root]?.[lang] ?? field;
}
