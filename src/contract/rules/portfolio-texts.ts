import type { Bilingual } from './lang.ts';
import { limits } from './limits.ts';

/** Why a job's customer cannot be asked about photos. The job's screen and the server's refusal both say it. */
export const askingObstacles = {
  declined: {
    ar: 'العميل رفض، فمينفعش تستأذنه تاني في الشغلانة دي.',
    en: 'The customer said no, so you cannot ask again about this job.',
  },
  withdrawn: {
    ar: 'العميل سحب موافقته، فمينفعش تستأذنه تاني في الشغلانة دي.',
    en: 'The customer withdrew consent, so you cannot ask again about this job.',
  },
  askedEnough: {
    ar: `استأذنت العميل ${limits.consentAsks} مرات في الشغلانة دي، وده أقصى عدد.`,
    en: `You have asked about this job ${limits.consentAsks} times, which is the most.`,
  },
  customerGone: {
    ar: 'حساب العميل مقفول، فصور الشغلانة دي مش بتتعرض.',
    en: "The customer's account is closed, so photos of this job are not shown.",
  },
} satisfies Record<string, Bilingual>;
