import { limits } from '../../../../contract/rules/limits.ts';
import { grouped, type RefusalTexts } from '../../../platform/refusal-texts.ts';

const most = grouped(limits.labourMaxPounds);

export const projectRefusals = {
  refusals: {
    'project.tooManyInspections': {
      ar: `المشروع ليه ${limits.inspections} معاينات بالكتير، واتحجزوا خلاص. المقايسة تنفع من غير معاينة.`,
      en: `A project can have ${limits.inspections} inspections at most, and they are booked. A quote needs no inspection.`,
    },
    'project.alreadyInspects': {
      ar: 'الصنايعي ده ليه معاينة في المشروع ده. الخطوة الجاية المقايسة.',
      en: 'This worker already has an inspection of this project. A quote comes next.',
    },
    'project.tooManyInvitations': {
      ar: `دعيت ${limits.projectInvitations} صنايعية، وده آخر عدد. استنى ردودهم.`,
      en: `You have asked ${limits.projectInvitations} workers, which is the most. Wait for their answers.`,
    },
    'project.needsQuote': {
      ar: 'ده مشروع، وبيتحجز بمقايسة يوافق عليها العميل.',
      en: 'This is a project, which is booked by a quote that the customer accepts.',
    },
    'quote.daysTaken': {
      ar: 'عندك شغل محجوز يوم {day}. اختار للمراحل أيام تانية.',
      en: 'You have work booked on {day}. Choose other days for the stages.',
    },
    'quote.daysGone': {
      ar: 'أيام المقايسة دي فاتت أو اتحجزت. اطلب من الصنايعي مواعيد جديدة، أو اختار مقايسة تانية.',
      en: "This quote's days have passed, or are taken. Ask the worker for new dates, or choose another quote.",
    },
  },

  fieldProblems: {
    linePrice: {
      ar: `اكتب سعر لحد ${most} جنيه، برقمين عشريين بالكتير`,
      en: `Enter a price of up to ${most} EGP, with two decimals at most`,
    },
    linesTotal: {
      ar: `مجموع البنود لازم يكون من ${limits.labourMinPounds} لحد ${most} جنيه`,
      en: `The lines must add up to between ${limits.labourMinPounds} and ${most} EGP`,
    },
    notSumOfLines: { ar: 'مجموع البنود {sum} جنيه، ولازم يساويه', en: 'It must be the sum of the lines, {sum} EGP' },
    stagesTotal: {
      ar: 'مجموع المراحل {sum} جنيه، ولازم يساوي السعر: {price} جنيه',
      en: 'The stages add up to {sum} EGP, and must add up to the price, {price} EGP',
    },
    stageOrder: { ar: 'آخر يوم في المرحلة جاي قبل أول يوم فيها', en: "A stage's last day is before its first" },
    stageTooFar: { ar: 'المرحلة لازم تخلص في خلال سنة', en: 'A stage must end within a year' },
    onlyProject: { ar: 'ده للمشاريع اللي على مراحل بس', en: 'That is only for a project that is done in stages' },
    notForInspection: {
      ar: 'عرض المعاينة فيه أجرتها وميعادها بس',
      en: 'An offer to inspect has only a fee and a time',
    },
    acceptedWhole: {
      ar: 'العرض بيتقبل كله بسعره، {price} جنيه. لسعر تاني، اطلب عرض جديد',
      en: 'It is accepted whole, at {price} EGP. For another price, ask for a new quote',
    },
  },

  fieldLabels: {
    exclusions: { ar: 'مش داخل في السعر', en: 'Not included' },
    floorArea: { ar: 'المساحة', en: 'Floor area' },
    rooms: { ar: 'الأوض', en: 'Rooms' },
  },
} satisfies RefusalTexts;
