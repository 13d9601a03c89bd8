import type { Notices } from '../../notifications/notice.ts';

export const stageNotices = {
  stageDelivered: {
    ar: '{name} سلّم مرحلة «{stage}» بـ {price}. استلمها أو قول إيه الناقص في خلال 7 أيام.',
    en: '{name} has delivered "{stage}", at {price}. Accept it, or say what is missing, within 7 days.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'الصنايعي سلّم مرحلة بـ {price}. رد في خلال 7 أيام.',
      en: 'The worker has delivered a stage, at {price}. Answer within 7 days.',
      endedBy: ['completed', 'projectStopped'],
    },
  },
  stageAccepted: {
    ar: 'مرحلة «{stage}» اتستلمت، وحقك فيها {price}.',
    en: '"{stage}" is accepted, and its {price} is due to you.',
    channels: ['push'],
  },
  stageAcceptedBySilence: {
    ar: 'عدّت 7 أيام من غير رد، فمرحلة «{stage}» اتحسبت مستلمة بـ {price}.',
    en: 'Seven days passed with no answer, so "{stage}" counts as accepted, at {price}.',
    channels: ['push', 'mail'],
    phone: {
      ar: 'عدّت 7 أيام، فمرحلة بـ {price} اتحسبت مستلمة.',
      en: 'Seven days passed, so a stage of {price} counts as accepted.',
      isOnlyWithoutEmail: true,
    },
  },
  stageMissing: {
    ar: 'في حاجة ناقصة في مرحلة «{stage}». {reason}',
    en: 'Something is missing from "{stage}". {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'في حاجة ناقصة في المرحلة اللي سلّمتها.',
      en: 'Something is missing from the stage that you delivered.',
      endedBy: ['completed', 'projectStopped'],
    },
  },

  stopAsked: {
    ar: '{name} عايز يوقف «{job}» على {price}. توافق؟ {reason}',
    en: '{name} asks to stop "{job}" at {price}. Do you agree? {reason}',
    channels: ['push', 'mail'],
    phone: {
      ar: 'مطلوب وقف المشروع على {price}. توافق؟',
      en: 'You are asked to stop the project at {price}. Do you agree?',
      endedBy: ['stopWithdrawn', 'stopLapsed', 'completed'],
    },
  },
  stopWithdrawn: {
    ar: '{name} رجع في طلب الوقف، و«{job}» مكمّل.',
    en: '{name} no longer asks to stop, and "{job}" goes on.',
    channels: ['push'],
  },
  stopLapsed: {
    ar: 'الشغل في «{job}» اتغيّر، فطلب الوقف سقط. ينفع يتطلب تاني.',
    en: 'The work on "{job}" has moved on, so it is no longer set to stop. Either side can ask again.',
    channels: [],
  },
  stopRefused: {
    ar: '{name} ما وافقش على الوقف. لو مش متفقين، بلّغنا.',
    en: '{name} does not agree to stop. If you cannot settle it, report it to us.',
    channels: ['push', 'mail'],
  },
  projectStopped: {
    ar: '«{job}» وقف، وحسابه {price}: المراحل المستلمة والإضافات بس. {reason}',
    en: '"{job}" has stopped at {price}, for its accepted stages and extras alone. {reason}',
    channels: ['push', 'mail'],
    phone: { ar: 'المشروع وقف، وحسابه {price}.', en: 'The project has stopped, at {price}.', isTurningPoint: true },
  },
  stoppedWithNothingDone: {
    ar: '«{job}» اتلغى باتفاقكم، قبل استلام أي مرحلة.',
    en: '"{job}" is cancelled by agreement, before any stage was accepted.',
    channels: ['push', 'mail'],
    phone: { ar: 'المشروع اتلغى باتفاقكم.', en: 'The project is cancelled by agreement.', isTurningPoint: true },
  },
  moneyDueBack: {
    ar: 'اتدفع في «{job}» {price} زيادة عن حسابه، ولازم يرجعوا للعميل.',
    en: '{price} was paid above the price of "{job}", and is due back to the customer.',
    channels: ['push', 'mail'],
  },
} satisfies Notices;
