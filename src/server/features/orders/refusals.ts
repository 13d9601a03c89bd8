import { limits } from '../../../contract/rules/limits.ts';
import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const orderRefusals = {
  refusals: {
    'order.totalChanged': {
      ar: 'الأسعار أو السلة اتغيّرت، والإجمالي بقى {total} جنيه. راجعه وأكّد تاني.',
      en: 'Prices or your cart have changed, and the total is now {total} EGP. Check it and confirm again.',
    },
    'order.tooManyUnpaid': {
      ar: `عندك ${limits.openUnpaidOrders} طلبات لسه مفتوحة. هتقدر تطلب تاني لما واحد منهم يتسلّم أو يتلغي، أو لما تدفع طلب بالكارت أو بالتحويل.`,
      en: `You have ${limits.openUnpaidOrders} open orders. You can order again once one is delivered or cancelled, or one by card or transfer is paid.`,
    },
    'order.wrongState': {
      ar: 'الخطوة دي مش متاحة في حالة الطلب دلوقتي.',
      en: 'This step is not possible as the order stands now.',
    },
    'order.deliveryStands': {
      ar: 'التسليم ده ما ينفعش يتلغي: المشتري طلب إرجاع أو حذف حسابه بعده.',
      en: 'This delivery cannot be taken back: the buyer has since asked for a return, or deleted the account.',
    },
    'order.notOnShelf': {
      ar: 'على الرف {onShelf} فقط من «{name}». صحّح المخزون أو ألغِ الطلب.',
      en: 'The shelf has only {onShelf} of "{name}". Correct the stock, or cancel the order.',
    },
    'product.hasOrders': {
      ar: 'على هذا المنتج طلبات، فلا يمكن حذفه. أخفِه من المتجر بدلًا من ذلك.',
      en: 'This product has been ordered, so it cannot be deleted. Hide it from the shop instead.',
    },
    'return.tooMany': { ar: 'أقصى كمية تقدر ترجّعها {left}.', en: 'The most that you can return is {left}.' },
    'return.notAllowed': {
      ar: 'المنتج ده ما يترجّعش إلا لو فيه عيب أو مش مطابق للوصف.',
      en: 'This product can be returned only if it is faulty or not as described.',
    },
    'return.tooLate': {
      ar: 'مدة الإرجاع للسبب ده {days} يوم من الاستلام، وخلصت.',
      en: 'The {days} days from delivery to return it for this reason have passed.',
    },
    'return.decided': { ar: 'تم البت في طلب الإرجاع هذا.', en: 'This return has already been decided.' },
    'refund.made': { ar: 'تم رد هذا المبلغ بالفعل.', en: 'This refund has already been made.' },
    'refund.underWay': {
      ar: 'هناك رد لمبلغ من هذه الدفعة لم يتأكد بعد. أكمله أولًا، أو أعد المحاولة بعد دقيقتين.',
      en: 'A refund of this payment is not yet confirmed. Finish that first, or try again in two minutes.',
    },
    'refund.notByCard': {
      ar: 'لم تكن هذه الدفعة عبر Paymob. رُدّ المبلغ بنفسك ثم سجّله.',
      en: 'This payment did not come through Paymob. Make the refund yourself, then record it.',
    },
    'refund.refused': { ar: 'رفضت Paymob رد المبلغ: {reason}', en: 'Paymob refused the refund: {reason}' },
    'refund.unanswered': {
      ar: 'لم ترد Paymob، وقد يكون المبلغ رُدّ. سنسألها تلقائيًا، وإعادة المحاولة لن ترده مرتين.',
      en: 'Paymob did not answer, and may have made the refund. We will ask it, and trying again cannot refund twice.',
    },
    'payment.badSignature': { ar: 'توقيع الإشعار غير صحيح.', en: "The notice's signature is wrong." },
    'payment.unavailable': {
      ar: 'خدمة الدفع مش بترد دلوقتي. جرّب تاني بعد شوية.',
      en: 'The payment service is not answering. Try again shortly.',
    },
  },

  fieldProblems: {
    notOffered: { ar: 'طريقة الدفع دي مش متاحة', en: 'This way to pay is not on offer' },
  },

  fieldLabels: {
    wayToPay: { ar: 'طريقة الدفع', en: 'Way to pay' },
    fullName: { ar: 'الاسم', en: 'Full name' },
    shippingAddress: { ar: 'عنوان التوصيل', en: 'Shipping address' },
    state: { ar: 'المحافظة', en: 'Governorate' },
  },
} satisfies RefusalTexts;
