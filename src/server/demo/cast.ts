// The demo's people and their work, all made up.
import { demoLogins } from '../../contract/rules/demo-logins.ts';
import type { City } from '../../contract/rules/governorates.ts';

export type Trade = 'plumber' | 'electrician' | 'ac' | 'carpenter' | 'painter' | 'builder';

export interface Person {
  email: string;
  name: string;
  city: City;
  area: string;
}

export interface Tradesman extends Person {
  trade: Trade;
  /** From the district that the area names. Without it, the worker covers the whole governorate. */
  radiusKm?: number;
  experience: number;
  pastJobs: number;
  bio?: string;
}

export const customers = [
  { email: demoLogins.customer, name: 'منى أحمد', city: 'EG-C', area: 'المعادي' },
  { email: 'heba@example.com', name: 'هبة سمير', city: 'EG-C', area: 'مدينة نصر' },
  { email: 'amr@example.com', name: 'عمرو فؤاد', city: 'EG-C', area: 'دار السلام' },
  { email: 'nadia@example.com', name: 'نادية كمال', city: 'EG-C', area: 'المعادي' },
  { email: 'sherif@example.com', name: 'شريف لطفي', city: 'EG-GZ', area: 'الدقي' },
  { email: 'salma@example.com', name: 'سلمى يوسف', city: 'EG-ALX', area: 'سموحة' },
  { email: 'mariam@example.com', name: 'مريم عزيز', city: 'EG-DK', area: 'المنصورة' },
  { email: 'hossam@example.com', name: 'حسام بدر', city: 'EG-AST', area: 'الوليدية' },
] as const satisfies Person[];

export const idleCustomer: Person = { email: 'fatma@example.com', name: 'فاطمة رضا', city: 'EG-GZ', area: 'الدقي' };

export const workers = [
  {
    email: demoLogins.worker,
    name: 'محمود السيد',
    trade: 'plumber',
    city: 'EG-C',
    area: 'المعادي',
    radiusKm: 20,
    experience: 12,
    pastJobs: 30,
    bio: 'سباكة وتأسيس وكشف تسريب. معايا عِدّتي، وبسيب المكان نضيف.',
  },
  {
    email: 'tarek@example.com',
    name: 'طارق عادل',
    trade: 'plumber',
    city: 'EG-C',
    area: 'البساتين',
    radiusKm: 5,
    experience: 7,
    pastJobs: 6,
    bio: 'خلاطات وسخانات ومواتير ميّه.',
  },
  {
    email: 'ragab@example.com',
    name: 'رجب حسين',
    trade: 'plumber',
    city: 'EG-C',
    area: 'حلوان',
    experience: 3,
    pastJobs: 0,
  },
  {
    email: 'gaber@example.com',
    name: 'جابر منصور',
    trade: 'plumber',
    city: 'EG-ALX',
    area: 'سيدي بشر',
    radiusKm: 10,
    experience: 15,
    pastJobs: 4,
  },
  {
    email: 'ashraf@example.com',
    name: 'أشرف نبيل',
    trade: 'electrician',
    city: 'EG-C',
    area: 'مصر الجديدة',
    radiusKm: 20,
    experience: 10,
    pastJobs: 6,
    bio: 'أعطال ولوحات توزيع وتركيب نجف.',
  },
  {
    email: 'mina@example.com',
    name: 'مينا صبحي',
    trade: 'electrician',
    city: 'EG-GZ',
    area: 'إمبابة',
    radiusKm: 10,
    experience: 6,
    pastJobs: 3,
  },
  {
    email: 'hamdy@example.com',
    name: 'حمدي عبد العال',
    trade: 'electrician',
    city: 'EG-AST',
    area: 'أسيوط',
    radiusKm: 20,
    experience: 18,
    pastJobs: 3,
  },
  {
    email: 'emad@example.com',
    name: 'عماد شوقي',
    trade: 'ac',
    city: 'EG-C',
    area: 'مدينة نصر',
    radiusKm: 20,
    experience: 9,
    pastJobs: 5,
    bio: 'فك وتركيب وصيانة كل الماركات.',
  },
  {
    email: 'islam@example.com',
    name: 'إسلام فوزي',
    trade: 'ac',
    city: 'EG-GZ',
    area: 'الهرم',
    radiusKm: 10,
    experience: 4,
    pastJobs: 3,
  },
  {
    email: 'mostafa@example.com',
    name: 'مصطفى رجب',
    trade: 'carpenter',
    city: 'EG-C',
    area: 'السيدة زينب',
    radiusKm: 10,
    experience: 20,
    pastJobs: 5,
    bio: 'أبواب ومطابخ وتصليح أثاث.',
  },
  {
    email: 'saber@example.com',
    name: 'صابر الشربيني',
    trade: 'carpenter',
    city: 'EG-DK',
    area: 'طلخا',
    radiusKm: 10,
    experience: 14,
    pastJobs: 3,
  },
  {
    email: 'yasser@example.com',
    name: 'ياسر حمدي',
    trade: 'painter',
    city: 'EG-ALX',
    area: 'محرم بك',
    radiusKm: 10,
    experience: 11,
    pastJobs: 4,
    bio: 'دهانات ومعجون وعلاج رطوبة.',
  },
  {
    email: 'walid@example.com',
    name: 'وليد زكي',
    trade: 'painter',
    city: 'EG-C',
    area: 'شبرا',
    radiusKm: 20,
    experience: 8,
    pastJobs: 4,
  },
  {
    email: 'sayed@example.com',
    name: 'سيد إبراهيم',
    trade: 'builder',
    city: 'EG-C',
    area: 'المقطم',
    radiusKm: 10,
    experience: 16,
    pastJobs: 3,
    bio: 'مباني ومحارة وسيراميك.',
  },
  {
    email: 'khalaf@example.com',
    name: 'خلف عبد الرحيم',
    trade: 'builder',
    city: 'EG-AST',
    area: 'منفلوط',
    experience: 22,
    pastJobs: 2,
  },
  {
    email: 'hany@example.com',
    name: 'هاني عبد الله',
    trade: 'painter',
    city: 'EG-C',
    area: 'مدينة نصر',
    radiusKm: 20,
    experience: 14,
    pastJobs: 4,
    bio: 'تشطيب شقق كاملة، من المعجون لآخر وش. بغطّي العفش والأرضية قبل ما أبدأ.',
  },
  {
    email: 'samir@example.com',
    name: 'سمير فاروق',
    trade: 'painter',
    city: 'EG-C',
    area: 'المقطم',
    radiusKm: 20,
    experience: 9,
    pastJobs: 3,
    bio: 'دهانات وديكورات حوائط وأوض أطفال.',
  },
] as const satisfies Tradesman[];

export const applicant: Tradesman = {
  email: 'karim@example.com',
  name: 'كريم فتحي عبد العزيز',
  trade: 'electrician',
  city: 'EG-GZ',
  area: 'فيصل',
  experience: 9,
  pastJobs: 0,
};

/** What people ask for, and about what it costs in pounds. */
export const tasks: Record<Trade, [description: string, price: number][]> = {
  plumber: [
    ['تغيير خلاط الدش', 300],
    ['تسليك بلاعة الحمّام', 250],
    ['تركيب سخان كهربا', 450],
    ['السيفون بيسرّب ومحتاج ماكينة جديدة', 200],
    ['كشف تسريب في حيطة الحمّام', 600],
    ['تركيب فلتر ميّه', 250],
  ],
  electrician: [
    ['السكينة بتفصل لما الغسالة تشتغل', 300],
    ['تركيب نجفتين ومروحة سقف', 400],
    ['تغيير برايز المطبخ', 250],
  ],
  ac: [
    ['تنضيف تكييفين قبل الصيف', 500],
    ['التكييف مش بيسقّع ومحتاج فريون', 800],
    ['فك تكييف وتركيبه في أوضة تانية', 900],
  ],
  carpenter: [
    ['باب الشقة بيحك في الأرض', 250],
    ['تغيير مفصلات دولاب المطبخ', 300],
    ['فك وتركيب أوضة نوم', 900],
  ],
  painter: [
    ['دهان أوضة 4 في 3', 1800],
    ['علاج رطوبة ودهان سقف الحمّام', 900],
  ],
  builder: [
    ['ترميم محارة البلكونة', 1200],
    ['بناء قاطوع طوب في الصالة', 2000],
  ],
};
