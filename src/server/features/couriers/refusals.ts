import { ORDERS_ON_A_RUN } from '../../../contract/rules/lifecycles/run.ts';
import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const courierRefusals = {
  refusals: {
    'run.wrongState': {
      ar: 'هذه الخطوة غير متاحة في حالة الجولة الآن.',
      en: 'This step is not possible as the run stands now.',
    },
    'run.changed': {
      ar: 'تغيّرت الجولة منذ فتحتها. راجعها وأعد المحاولة.',
      en: 'The run has changed since you opened it. Check it, and try again.',
    },
    'run.empty': { ar: 'أضف طلبًا إلى الجولة أولًا.', en: 'Put an order on the run first.' },
    'run.full': {
      ar: `تتسع الجولة لـ ${ORDERS_ON_A_RUN} طلب. ضع الباقي في جولة أخرى.`,
      en: `A run takes ${ORDERS_ON_A_RUN} orders. Put the rest on another.`,
    },
    'run.short': {
      ar: 'ينقص الرف {shortBy} من «{name}». صحّح المخزون، أو أخرج طلبًا من الجولة.',
      en: 'The shelf is {shortBy} short of "{name}". Correct the stock, or take an order off the run.',
    },
    'run.unsettled': {
      ar: 'محطات لم تُحسم بعد: {count}. سجّل لكل منها التسليم أو رجوع البضاعة.',
      en: 'Stops not settled: {count}. Mark each as delivered, or as back in the shop.',
    },
    'run.cashChanged': {
      ar: 'أصبح المستحق {cash} جنيه. راجع النقدية وأكّد مرة أخرى.',
      en: 'The cash due is now {cash} EGP. Check it, and confirm again.',
    },
    'run.order.taken': {
      ar: 'الطلب رقم {id} في جولة أخرى. أخرجه منها أولًا.',
      en: 'Order {id} is on another run. Take it off that one first.',
    },
    'run.order.leftBehind': {
      ar: 'الطلب رقم {id} يُسلَّم مع طلب في هذه الجولة. أضفه إليها أولًا.',
      en: 'Order {id} travels with an order on this run. Add it first.',
    },
    'run.order.pickUp': {
      ar: 'الطلب رقم {id} يستلمه المشتري من المحل، فلا يخرج في جولة.',
      en: 'Order {id} is collected from the shop, so it goes on no run.',
    },
    'run.order.calledOff': {
      ar: 'الطلب رقم {id} أُلغي. أكمل الجولة بدونه.',
      en: 'Order {id} has been called off. Go on without it.',
    },
    'run.order.delivered': {
      ar: 'الطلب رقم {id} سُلّم بالفعل. أكمل الجولة بدونه.',
      en: 'Order {id} has been delivered already. Go on without it.',
    },
    'run.order.held': {
      ar: 'الطلب رقم {id} معلّق، فلا يُشحن الآن. أكمل الجولة بدونه.',
      en: 'Order {id} is held, and cannot ship now. Go on without it.',
    },
    'run.order.unpaid': {
      ar: 'الطلب رقم {id} لم يُدفع بعد. أكمل الجولة بدونه.',
      en: 'Order {id} is not paid yet. Go on without it.',
    },

    // To the courier.
    'stop.settled': {
      ar: 'الطلب ده اتقفل خلاص. لو فيه غلط كلّم المحل.',
      en: 'This stop is settled. If that is wrong, call the shop.',
    },
    'stop.cashChanged': {
      ar: 'الطلب اتغيّر، والمطلوب بقى {cash} جنيه. راجعه وأكّد تاني.',
      en: 'The stop has changed, and the cash is now {cash} EGP. Check it, and confirm again.',
    },
  },

  fieldProblems: {
    dayGone: { ar: 'اختر اليوم أو يومًا بعده', en: 'Choose today or a later day' },
    cashDiffers: { ar: 'اكتب سبب الفرق', en: 'Say why the cash differs' },
  },

  fieldLabels: {
    courierName: { ar: 'اسم المندوب', en: "Courier's name" },
    courierPhone: { ar: 'موبايل المندوب', en: "Courier's mobile" },
    cashHandedIn: { ar: 'النقدية المسلَّمة', en: 'Cash handed in' },
  },
} satisfies RefusalTexts;
