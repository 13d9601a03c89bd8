import { limits } from '../../../contract/rules/limits.ts';
import { askingObstacles } from '../../../contract/rules/portfolio-texts.ts';
import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const portfolioRefusals = {
  refusals: {
    'portfolio.full': {
      ar: `صفحتك بتشيل ${limits.portfolioPhotos} صورة بالكتير. امسح صورة الأول.`,
      en: `A portfolio holds ${limits.portfolioPhotos} photos at most. Delete one first.`,
    },
    'portfolio.photoRemoved': {
      ar: 'الإدارة شالت الصورة دي قبل كده. اختار صورة تانية.',
      en: 'Our staff have removed this photo before. Choose another.',
    },
    'portfolio.notAsked': {
      ar: 'الصور دي ما بقتش مستنية ردّك.',
      en: 'These photos no longer wait for your answer.',
    },
    'portfolio.declined': askingObstacles.declined,
    'portfolio.withdrawn': askingObstacles.withdrawn,
    'portfolio.askedEnough': askingObstacles.askedEnough,
    'portfolio.customerGone': askingObstacles.customerGone,
  },

  fieldProblems: {
    needsConsent: {
      ar: 'الصورة دي من بيت عميل، وما تتعرضش غير بموافقة العميل',
      en: "This photo is of a customer's home, and is shown only with that customer's consent",
    },
    noPhotoChosen: { ar: 'اختار أو ضيف صورة واحدة على الأقل', en: 'Choose or add at least one photo' },
  },

  fieldLabels: {
    workPhotoIds: { ar: 'صور الشغلانة', en: "The job's photos" },
  },
} satisfies RefusalTexts;
