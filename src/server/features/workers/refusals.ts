import { limits } from '../../../contract/rules/limits.ts';
import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const workerRefusals = {
  refusals: {
    'auth.workerUnapproved': {
      ar: 'لازم نوثّق حسابك الأول. ارفع صور بطاقتك.',
      en: 'Your account must be verified first. Upload your ID.',
    },
    'worker.stoppedForDebt': {
      ar: 'الشغل الجديد واقف لحد ما تدفع العمولة. ادفعها من كشف حسابك.',
      en: 'New jobs have stopped until you pay your commission. Pay it from your statement.',
    },
    'worker.takesNoJobs': {
      ar: 'الصنايعي ده مش بياخد شغل جديد دلوقتي. اختار صنايعي تاني.',
      en: 'This worker is not taking new jobs now. Choose another.',
    },
    'verification.alreadyApproved': { ar: 'الحساب موثّق بالفعل.', en: 'The account is already verified.' },
    'verification.notPending': {
      ar: 'لا توجد صورة بطاقة تنتظر هذا القرار.',
      en: 'No ID picture is waiting for this decision.',
    },
    'verification.changed': {
      ar: 'عدّل الصنايعي صوره أو بياناته. راجعها قبل اتخاذ القرار.',
      en: 'The worker has changed the pictures or details. Review them before you decide.',
    },
    'verification.faceNotPending': {
      ar: 'لا توجد صورة شخصية تنتظر هذا القرار.',
      en: 'No face photo is waiting for this decision.',
    },
    'verification.idFirst': {
      ar: 'اقبل وجهَي البطاقة أولًا، ثم الصورة الشخصية.',
      en: 'Approve both sides of the ID first, and then the face photo.',
    },
    'verification.idNumberTaken': {
      ar: 'هذا الرقم القومي مستخدم في حساب موثّق آخر.',
      en: 'This national ID number belongs to another verified account.',
    },
  },

  fieldProblems: {
    experience: {
      ar: `اكتب عدد السنين، من 0 لحد ${limits.experienceYears}`,
      en: `Enter a number of years, from 0 to ${limits.experienceYears}`,
    },
    radius: {
      ar: `اكتب عدد الكيلومترات، من 1 لحد ${limits.radiusKm}`,
      en: `Enter a number of kilometres, from 1 to ${limits.radiusKm}`,
    },
    nationalId: {
      ar: 'اكتب الرقم القومي، 14 رقم زي ما هو في البطاقة',
      en: 'Enter the 14 digits of the national ID, as on the card',
    },
    followsReach: {
      ar: 'مكانك بيتغيّر من صفحة «منطقتي»',
      en: 'Your place follows your reach. Change it under "My reach"',
    },
    nameVerified: {
      ar: 'اسمك اتوثّق من بطاقتك، فما ينفعش يتغيّر',
      en: 'Your name was verified against your ID, so it cannot change',
    },
  },

  fieldLabels: {
    back: { ar: 'ضهر البطاقة', en: 'Back of the ID' },
    bio: { ar: 'النبذة', en: 'Introduction' },
    cities: { ar: 'المحافظات', en: 'Governorates' },
    experience: { ar: 'سنين الخبرة', en: 'Years of experience' },
    front: { ar: 'وش البطاقة', en: 'Front of the ID' },
    idNumber: { ar: 'الرقم القومي', en: 'National ID number' },
    radiusKm: { ar: 'المسافة', en: 'Radius' },
    workerId: { ar: 'الصنايعي', en: 'Worker' },
  },
} satisfies RefusalTexts;
