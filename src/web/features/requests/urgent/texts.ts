import { defineTexts } from '../../../i18n/define-texts.ts';

/** For the customer. */
export const useCallTexts = defineTexts({
  title: { ar: 'مستعجل، دلوقتي', en: 'Urgent, now' },
  subtitle: { ar: 'أول صنايعي فاضي يرد ييجي لك', en: 'The first free worker to answer comes' },
  extras: { ar: 'صور وطريقة الدفع', en: 'Photos and payment' },
  fee: { ar: 'رسم المستعجل', en: 'Call-out fee' },
  feeCovers: {
    ar: 'للمشوار دلوقتي، والكشف، ووقف الضرر.',
    en: 'For coming now, finding the fault and making it safe.',
  },
  feeLeavesOut: {
    ar: 'التصليح الزيادة والخامات بسعر لوحده، وبموافقتك الأول.',
    en: 'More work and parts are extra, and need your yes first.',
  },
  feeWhen: {
    ar: 'بتدفعه للصنايعي. لو محدش جه، ما بتدفعش حاجة.',
    en: 'You pay the worker. If nobody comes, you pay nothing.',
  },
  feeInShort: {
    ar: 'الرسم للمشوار والكشف ووقف الضرر، والزيادة بموافقتك.',
    en: 'The fee covers coming and making safe. More is extra.',
  },
  call: { ar: 'اطلب {{trade}} دلوقتي', en: 'Call now: {{trade}}' },
  free: {
    ar: {
      zero: 'مفيش حد فاضي دلوقتي',
      one: 'صنايعي واحد فاضي دلوقتي',
      two: 'اتنين صنايعية فاضيين دلوقتي',
      few: '{{count}} صنايعية فاضيين دلوقتي',
      many: '{{count}} صنايعي فاضيين دلوقتي',
      other: '{{count}} صنايعي فاضيين دلوقتي',
    },
    en: { one: '1 worker is free now', other: '{{count}} workers are free now' },
  },
  nobody: { ar: 'مفيش {{trade}} فاضي قريب منك دلوقتي', en: 'Nobody in this trade is free near you now' },
  nobodyWhy: {
    ar: 'عشان كده ما نقدرش ناخد طلب مستعجل. الصفحة هتتحدّث لو حد فضي.',
    en: 'So we cannot take an urgent call. This page will change if someone comes free.',
  },
  sending: { ar: 'بنكلّم الصنايعية…', en: 'Calling the workers…' },
  failed: { ar: 'الطلب ما اتبعتش', en: 'The call was not sent' },
  alreadyCalling: { ar: 'طلبك المستعجل لسه مفتوح', en: 'We are still calling for you' },
  alreadyComing: { ar: 'في صنايعي جاي لك', en: 'A worker is on the way to you' },
  noneFree: { ar: 'مفيش حد فاضي دلوقتي', en: 'Nobody is free now' },
  seeOtherWays: { ar: 'شوف البدايل', en: 'See what else you can do' },
  orWrite: { ar: 'أو اكتبها هنا', en: 'Or write it here' },
  sayWhat: { ar: 'اختار صورة، أو اكتب المشكلة، أو سجّلها بصوتك', en: 'Tap a picture, write the problem, or record it' },

  calling: { ar: 'بنكلّم الصنايعية', en: 'Calling workers' },
  called: {
    ar: {
      zero: 'مستنيين حد يفضى',
      one: 'كلّمنا صنايعي واحد',
      two: 'كلّمنا اتنين صنايعية',
      few: 'كلّمنا {{count}} صنايعية',
      many: 'كلّمنا {{count}} صنايعي',
      other: 'كلّمنا {{count}} صنايعي',
    },
    en: { one: '1 worker called', other: '{{count}} workers called' },
  },
  noneYet: { ar: 'مستنيين حد يفضى', en: 'Waiting for someone to come free' },
  passed: { ar: 'اللي اعتذروا: {{count}}', en: 'Cannot come: {{count}}' },
  widening: {
    ar: 'كل دقيقة تقريبًا بندوّر على غيرهم، لحد {{time}}.',
    en: 'We look for more about once a minute, until {{time}}.',
  },
  waited: { ar: 'بقالنا', en: 'so far' },
  restarted: { ar: 'الصنايعي مش هييجي، فبدأنا نكلّم غيره', en: 'The worker is not coming, so we started calling again' },
  stillNobody: { ar: 'لسه محدش خد طلبك', en: 'Nobody has taken your call yet' },
  staffKnow: {
    ar: 'بلّغنا الإدارة، وبنكمّل اتصال. لو تقدر تستنى، اختار من دول، والاتصال مش هيقف غير لما تأكّد.',
    en: 'Our staff know, and we keep calling. If it can wait, choose one of these. The calling stops only once you confirm.',
  },
  meanwhile: { ar: 'تعمل إيه دلوقتي؟', en: 'What to do meanwhile' },
  callUs: { ar: 'كلّمنا', en: 'Call us' },

  earliest: { ar: 'أقرب ميعاد: {{when}}', en: 'Earliest free time: {{when}}' },
  otherJobs: { ar: 'شغلانات تانية بسعر ثابت', en: 'Other fixed-price jobs' },
  askOffers: { ar: 'اطلب عروض', en: 'Ask for offers' },
  askOffersAsk: { ar: 'تطلب عروض بدل المستعجل؟', en: 'Ask for offers instead?' },
  askOffersNote: {
    ar: 'طلبك مش هيبقى مستعجل، وهيروح للصنايعية بميعاد {{when}} وميزانية {{price}}. تقدر تعدّلهم بعدها.',
    en: 'Your request stops being urgent, and goes to the workers for {{when}}, with a budget of {{price}}. You can edit both afterwards.',
  },
  askedOffers: { ar: 'طلبك اتفتح للعروض', en: 'Your request is open for offers' },
  expired: { ar: 'الطلب المستعجل انتهى من غير صنايعي', en: 'The urgent call ended without a worker' },
  callAgain: { ar: 'اطلب تاني بـ {{fee}}', en: 'Call again for {{fee}}' },
  seeNewCall: { ar: 'شوف الطلب الجديد', en: 'See the new call' },
});

/** For a worker who is called. */
export const useAnswerTexts = defineTexts({
  urgentJob: { ar: 'شغل مستعجل', en: 'Urgent job' },
  firstWins: { ar: 'أول واحد يرد ياخده', en: 'The first yes gets it' },
  waiting: { ar: 'مستني', en: 'waiting' },
  yourFee: { ar: 'المشوار والكشف', en: 'Call-out fee' },
  howSoon: { ar: 'توصل إمتى؟', en: 'How soon?' },
  sooner: { ar: 'أبدر', en: 'Sooner' },
  later: { ar: 'أتأخر', en: 'Later' },
  coming: { ar: 'أنا جاي', en: 'I am coming' },
  thereIn: { ar: 'أوصل في {{duration}}', en: 'there in {{duration}}' },
  cannot: { ar: 'مش هقدر', en: 'I cannot' },
  yours: { ar: 'الشغل بقى بتاعك، والعميل مستنيك', en: 'The job is yours, and the customer is waiting' },
});
