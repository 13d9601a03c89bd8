import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const jobRefusals = {
  refusals: {
    'request.priceUnconfirmed': {
      ar: 'الصنايعي لسه ما وافقش على السعر.',
      en: 'The worker has not yet agreed to the price.',
    },
    'request.caseOpen': {
      ar: 'في شكوى مفتوحة على الشغلانة دي، والإدارة بتراجعها.',
      en: 'This job has an open case, which our team is reviewing.',
    },
    'request.alreadyRated': { ar: 'الشغلانة دي اتقيّمت قبل كده.', en: 'This job has already been rated.' },
    'request.noWarranty': {
      ar: 'الشغلانة دي مش في الضمان. لو في مشكلة بلّغنا.',
      en: 'This job is not under warranty. You can still report a problem.',
    },
    'slot.taken': {
      ar: 'الميعاد ده مش فاضي. اختار ميعاد تاني.',
      en: 'That time is not free. Choose another.',
    },
    'visit.notTheTime': {
      ar: 'ده مش وقت البلاغ ده. راجع ميعاد الزيارة، ولو مش مناسب اقترح غيره.',
      en: "It is not the time to report that. Check the visit's time, and suggest another if it does not suit.",
    },
    'doorCode.wrong': {
      ar: 'الكود مش مظبوط. اسأل العميل تاني. المحاولات الباقية: {left}.',
      en: 'That is not the code. Ask the customer again. Tries left: {left}.',
    },
    'doorCode.locked': {
      ar: 'الكود اتكتب غلط 5 مرات، وبلّغنا العميل. كلّمه، وسجّل وصولك من غير كود.',
      en: 'The code was wrong five times, and we have told the customer. Call them, and arrive without the code.',
    },
    'materials.priceChanged': {
      ar: 'السعر اتغيّر، وبقى بالجنيه: {lines}. مفيش حاجة اتأكدت. راجع الإجمالي وأكّد تاني.',
      en: 'A price has changed, and is now, in EGP: {lines}. Nothing was confirmed. Check the total, and confirm again.',
    },
    'extra.closed': { ar: 'الإضافة دي مبقتش مستنية رد.', en: 'This extra is no longer waiting for an answer.' },
    'extra.tooMany': {
      ar: 'في 5 إضافات مستنية رد. استنى الرد أو اسحب واحدة.',
      en: 'Five extras are waiting. Wait for an answer, or take one back.',
    },
    'jobPayment.tooMuch': {
      ar: 'المبلغ أكبر من اللي لسه ما اتسجّلش، وهو {left} جنيه.',
      en: 'That is more than the {left} EGP that has yet to be recorded.',
    },
    'jobPayment.answered': { ar: 'الدفعة دي اترد عليها خلاص.', en: 'This payment has already been answered.' },
    'jobPayment.otherSide': { ar: 'الخطوة دي للطرف التاني.', en: 'That is for the other side to do.' },
    'case.aboutPayment': {
      ar: 'هذه الشكوى عن مبلغ، فلا تُكمل العمل ولا تلغيه. أغلقها فقط.',
      en: 'This case is about a payment, so it cannot complete or cancel the job. Dismiss it.',
    },
    'case.closed': { ar: 'هذه الشكوى مغلقة بالفعل.', en: 'This case is already closed.' },
  },

  fieldProblems: {
    doorCode: { ar: 'كود الباب 4 أرقام', en: 'The door code has 4 digits' },
    lateArrival: {
      ar: 'اختار وقت جاي بعد الميعاد، في حدود 3 ساعات. لو هتتأخر أكتر، اقترح ميعاد تاني',
      en: 'Choose a coming time after the appointment, within 3 hours. For longer, suggest another date',
    },
  },

  fieldLabels: {
    doorCode: { ar: 'كود الباب', en: 'Door code' },
    arrivesAt: { ar: 'وقت الوصول', en: 'Arrival time' },
    etaMinutes: { ar: 'دقايق الوصول', en: 'Minutes to arrive' },
    days: { ar: 'الأيام', en: 'Days' },
    materials: { ar: 'الخامات', en: 'Materials' },
    materialProductIds: { ar: 'الخامات', en: 'Materials' },
    materialQuantities: { ar: 'كمية الخامات', en: 'Quantity of materials' },
    keepOrderAddress: { ar: 'عنوان الخامات', en: 'Address for materials' },
    orderPaymentMethod: { ar: 'دفع الخامات', en: 'Payment for materials' },
    orderWayToPay: { ar: 'دفع الخامات', en: 'Payment for materials' },
    sameAs: { ar: 'الدفعة المسجّلة قبلها', en: 'The earlier record' },
    warrantyDays: { ar: 'أيام الضمان', en: 'Warranty days' },
  },
} satisfies RefusalTexts;
