import { limits } from '../../../contract/rules/limits.ts';
import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const couponRefusals = {
  refusals: {
    'coupon.unknown': {
      ar: 'مفيش كوبون بالكود ده. راجع حروفه وأرقامه.',
      en: 'No coupon has this code. Check its letters and digits.',
    },
    'coupon.notStarted': { ar: 'الكوبون ده لسه ما بدأش. هيشتغل من {start}.', en: 'This coupon starts on {start}.' },
    'coupon.ended': { ar: 'الكوبون ده مدته خلصت.', en: 'This coupon has ended.' },
    'coupon.paused': { ar: 'الكوبون ده موقوف دلوقتي.', en: 'This coupon is paused for now.' },
    'coupon.usedUp': { ar: 'الكوبون ده عدده خلص.', en: 'This coupon is used up.' },
    'coupon.alreadyUsed': { ar: 'استخدمت الكوبون ده قبل كده.', en: 'You have already used this coupon.' },
    'coupon.firstOrderOnly': { ar: 'الكوبون ده لأول طلب بس.', en: 'This coupon is for a first order only.' },
    'coupon.belowMinimum': {
      ar: 'الكوبون ده للطلبات من {minimum} جنيه. ناقصك {short} جنيه.',
      en: 'This coupon is for orders of {minimum} EGP or more. You are {short} EGP short.',
    },
    'coupon.belowMinimumInCategories': {
      ar: 'الكوبون ده محتاج مشتريات بـ {minimum} جنيه من {categories}. ناقصك {short} جنيه.',
      en: 'This coupon needs {minimum} EGP of goods from {categories}. You are {short} EGP short.',
    },
    'coupon.notForTheseGoods': {
      ar: 'الكوبون ده مش على المنتجات اللي في السلة.',
      en: 'This coupon is not for the goods in your cart.',
    },
    'coupon.menuJobsOnly': {
      ar: 'الكوبون ده لحجز صنايعي من قايمة الأسعار بس، مش للمتجر.',
      en: 'This coupon is only for jobs booked from the menu, not for the shop.',
    },
    'coupon.goodsOnly': {
      ar: 'الكوبون ده لمشتريات المتجر بس، مش لحجز صنايعي.',
      en: "This coupon is only for the shop's goods, not for a booking.",
    },
    'coupon.tooManyTries': {
      ar: 'أكواد غلط كتير. جرّب تاني {when}، أو كمّل من غير كوبون.',
      en: 'Too many wrong codes. Try again {when}, or go on without a coupon.',
    },
    'coupon.hasUses': {
      ar: 'استُخدم هذا الكوبون، فلا يمكن حذفه. أوقفه بدلًا من ذلك.',
      en: 'This coupon has been used, so it cannot be deleted. Pause it instead.',
    },
  },

  fieldProblems: {
    couponCode: {
      ar: `اكتب كودًا من حروف أو أرقام، لا يزيد على ${limits.couponCodeLength}`,
      en: `Enter a code of up to ${limits.couponCodeLength} letters or digits`,
    },
    couponPercent: { ar: 'اكتب نسبة أكبر من 0', en: 'Enter a percentage above 0' },
    couponWorth: { ar: 'حدّد نسبة أو مبلغًا، واحدًا منهما فقط', en: 'Give either a percentage or an amount' },
    couponCategories: { ar: 'الأقسام لكوبونات المتجر فقط', en: "Only a coupon for the shop's goods has categories" },
    couponPurpose: {
      ar: 'استُخدم هذا الكوبون، فلا يتغير نوعه. أنشئ كوبونًا آخر',
      en: 'This coupon has been used, so its kind cannot change. Make another',
    },
  },

  fieldLabels: {
    code: { ar: 'الكود', en: 'Code' },
    couponCode: { ar: 'كود الخصم', en: 'Coupon code' },
    purpose: { ar: 'النوع', en: 'Kind' },
    percent: { ar: 'النسبة', en: 'Percentage' },
    minimum: { ar: 'الحد الأدنى', en: 'Minimum' },
    categoryIds: { ar: 'الأقسام', en: 'Categories' },
    maxUses: { ar: 'عدد مرات الاستخدام', en: 'Uses in all' },
    usesPerCustomer: { ar: 'المرات لكل عميل', en: 'Uses per customer' },
    endsAt: { ar: 'النهاية', en: 'End' },
  },
} satisfies RefusalTexts;
