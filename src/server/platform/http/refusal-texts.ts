import { type Bilingual, fill, type Lang, locales } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { cartTexts } from '../../../contract/rules/product-rules.ts';
import type { RefusalCode } from '../../../contract/rules/refusals.ts';
import type { Refusal } from '../refusal.ts';

const megabytes = (bytes: number) => bytes / 2 ** 20;
const photoMegabytes = megabytes(limits.photoBytes);
const catalogueRows = limits.catalogueRows.toLocaleString('en');

/** `{when}` stands for a wait, such as "in 5 minutes". */
const texts: Record<RefusalCode, Bilingual> = {
  'input.invalid': { ar: 'في بيانات محتاجة تتراجع.', en: 'Some details need another look.' },
  'input.unreadable': { ar: 'معرفناش نقرا البيانات المبعوتة.', en: 'We could not read what was sent.' },
  'input.tooLarge': { ar: 'البيانات المبعوتة أكبر من المسموح.', en: 'What was sent is too large.' },
  'auth.required': { ar: 'سجّل دخولك الأول.', en: 'Please log in first.' },
  'auth.forbidden': { ar: 'ده مش متاح لنوع حسابك.', en: 'This is not open to your kind of account.' },
  'auth.wrongCredentials': {
    ar: 'يرجى التحقق من بياناتك والمحاولة مرة أخرى.',
    en: 'Please check your credentials and try again.',
  },
  'auth.emailUnverified': { ar: 'أكّد بريدك الإلكتروني الأول.', en: 'Please verify your email first.' },
  'auth.workerUnapproved': {
    ar: 'لازم نوثّق حسابك الأول. ارفع صور بطاقتك.',
    en: 'Your account must be verified first. Upload your ID.',
  },
  'auth.resetUnproven': {
    ar: 'مهلة تغيير كلمة المرور خلصت. اطلب كود جديد.',
    en: 'The time to change the password has run out. Ask for a new code.',
  },
  'account.emailTaken': {
    ar: 'البريد ده عليه حساب. سجّل دخولك أو غيّر كلمة المرور.',
    en: 'This email already has an account. Log in, or reset the password.',
  },
  'auth.suspended': {
    ar: 'حسابك موقوف: {reason}\nلو شايف إن في غلط، اكتب لنا من «اتصل بنا».',
    en: 'Your account is suspended: {reason}\nIf you think that is a mistake, write to us from the contact page.',
  },
  'account.closed': { ar: 'الحساب ده مبقاش متاح.', en: 'That account is no longer available.' },
  'account.ownSuspension': { ar: 'لا يمكنك إيقاف حسابك.', en: 'You cannot suspend your own account.' },
  'account.notSuspended': { ar: 'هذا الحساب غير موقوف.', en: 'This account is not suspended.' },
  'account.stillOpen': {
    ar: 'مينفعش الحساب يتحذف وعليه شغل أو طلب أو مبلغ لسه مفتوح.',
    en: 'An account cannot be deleted while a job, an order or a debt is open.',
  },
  'mail.notSet': {
    ar: 'لم يُضبط خادم البريد. اضبط SMTP_URL ثم أعد تشغيل الموقع.',
    en: 'No mail server is set. Set SMTP_URL, then restart the site.',
  },
  'mail.failed': { ar: 'لم يقبل خادم البريد الرسالة: {reason}', en: 'The mail server did not take it: {reason}' },
  'service.lastListed': {
    ar: 'يجب أن تبقى خدمة واحدة ظاهرة على الأقل.',
    en: 'At least one service must stay on show.',
  },
  'promotion.tooMany': {
    ar: `عندك ${limits.runningPromotions} عروض شغّالة، وده أقصى عدد. امسح واحد الأول.`,
    en: `You have ${limits.runningPromotions} promotions running, which is the most. Delete one first.`,
  },
  'content.removed': { ar: 'الإدارة شالت ده، ومينفعش يتعدّل.', en: 'Our staff removed this, so it cannot be changed.' },
  'report.closed': { ar: 'تم الرد على هذا بالفعل.', en: 'This has already been dealt with.' },
  'settlement.tooMuch': { ar: 'المستحق عليه {owed} جنيه فقط.', en: 'He owes only {owed} EGP.' },
  'settlement.voided': { ar: 'هذه الدفعة ملغاة بالفعل.', en: 'This settlement is already void.' },
  'code.wrong': { ar: 'الكود مش مظبوط. راجعه وجرّب تاني.', en: 'That is not the code. Check it and try again.' },
  'code.expired': {
    ar: 'الكود ده خلصت مدته أو اتستخدم. اطلب كود جديد.',
    en: 'That code has expired or been used. Ask for a new one.',
  },
  'code.tooManyTries': {
    ar: 'محاولات الكود ده خلصت. اطلب كود جديد.',
    en: 'No tries are left for this code. Ask for a new one.',
  },
  'code.tooManyToday': {
    ar: 'أكواد غلط كتير النهارده. جرّب تاني {when}.',
    en: 'Too many wrong codes today. Try again {when}.',
  },
  'code.resendTooSoon': {
    ar: 'لسه باعتين لك كود. تقدر تطلب غيره {when}.',
    en: 'We have just sent a code. You can ask for another {when}.',
  },
  'photo.notAnImage': {
    ar: 'الملف ده مش صورة نقدر نفتحها. اختار صورة JPEG أو PNG أو WebP أو AVIF أو HEIC.',
    en: 'We cannot open this file as a photo. Choose a JPEG, PNG, WebP, AVIF or HEIC.',
  },
  'photo.tooLarge': {
    ar: `الصورة أكبر من ${photoMegabytes} ميجابايت. اختار صورة أصغر.`,
    en: `The photo is over ${photoMegabytes} MB. Choose a smaller one.`,
  },
  'photo.tooManyPixels': {
    ar: 'أبعاد الصورة كبيرة جدًا. صوّرها بدقة أقل.',
    en: 'The photo has too many pixels. Take it at a lower resolution.',
  },
  'voice.notAudio': { ar: 'الملف ده مش تسجيل صوتي. سجّل تاني.', en: 'This is not a sound recording. Record it again.' },
  'voice.tooLarge': {
    ar: 'التسجيل أكبر من 5 ميجابايت. سجّل واحد أقصر.',
    en: 'The recording is over 5 MB. Record a shorter one.',
  },
  'voice.tooLong': {
    ar: 'التسجيل أطول من دقيقتين. سجّل واحد أقصر.',
    en: 'The recording is over 2 minutes. Record a shorter one.',
  },
  'chat.blocked': { ar: 'الرسايل واقفة في المحادثة دي.', en: 'Messages are stopped in this chat.' },
  'chat.emptyMessage': {
    ar: 'اكتب رسالة، أو ضيف صورة أو موقع أو تسجيل.',
    en: 'Write something, or add a photo, a location or a recording.',
  },
  'file.linkExpired': {
    ar: 'رابط الصورة خلصت مدته. حدّث الصفحة.',
    en: 'The link to this picture has expired. Reload the page.',
  },
  'verification.alreadyApproved': { ar: 'الحساب موثّق بالفعل.', en: 'The account is already verified.' },
  'verification.notPending': {
    ar: 'لا توجد صورة بطاقة تنتظر هذا القرار.',
    en: 'No ID picture is waiting for this decision.',
  },
  'verification.changed': {
    ar: 'عدّل الصنايعي صوره أو بياناته. راجعها قبل اتخاذ القرار.',
    en: 'The worker has changed his pictures or details. Review them before you decide.',
  },
  'verification.idNumberTaken': {
    ar: 'هذا الرقم القومي مستخدم في حساب موثّق آخر.',
    en: 'This national ID number belongs to another verified account.',
  },
  'request.wrongState': {
    ar: 'حالة الطلب اتغيّرت، والخطوة دي مش متاحة دلوقتي.',
    en: 'The request has moved on, and this step is not possible now.',
  },
  'request.changed': {
    ar: 'الطلب اتعدّل. راجع الجديد الأول.',
    en: 'The request has changed. Look at it again first.',
  },
  'request.priceUnconfirmed': {
    ar: 'الصنايعي لسه ما وافقش على السعر.',
    en: 'The worker has not yet agreed to the price.',
  },
  'request.caseOpen': {
    ar: 'في شكوى مفتوحة على الشغلانة دي، والإدارة بتراجعها.',
    en: 'This job has an open case, which our team is reviewing.',
  },
  'request.datePassed': {
    ar: 'ميعاد الطلب فات، ومحتاج ميعاد جديد الأول.',
    en: "The request's date has passed. It needs a new one first.",
  },
  'request.alreadyRated': { ar: 'الشغلانة دي اتقيّمت قبل كده.', en: 'This job has already been rated.' },
  'request.noWarranty': {
    ar: 'الشغلانة دي مش في الضمان. لو في مشكلة بلّغنا.',
    en: 'This job is not under warranty. You can still report a problem.',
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
  'offer.changed': {
    ar: 'الصنايعي عدّل عرضه. راجع العرض الجديد الأول.',
    en: 'The worker has changed his offer. Look at the new one first.',
  },
  'offer.notOpen': { ar: 'العرض ده ما بقاش متاح.', en: 'This offer is no longer open.' },
  'case.closed': { ar: 'هذه الشكوى مغلقة بالفعل.', en: 'This case is already closed.' },

  'category.notEmpty': {
    ar: 'في هذا القسم منتجات. انقلها أو احذفها أولًا.',
    en: 'This category has products. Move or delete them first.',
  },
  'product.hasOrders': {
    ar: 'على هذا المنتج طلبات، فلا يمكن حذفه. أخفِه من المتجر بدلًا من ذلك.',
    en: 'This product has been ordered, so it cannot be deleted. Hide it from the shop instead.',
  },
  'product.tooManyPhotos': {
    ar: `للمنتج ${limits.photosPerProduct} صور على الأكثر.`,
    en: `A product has ${limits.photosPerProduct} photos at most.`,
  },
  'import.tooLarge': {
    ar: `الملف أكبر من ${megabytes(limits.catalogueBytes)} ميجابايت، أو ${megabytes(limits.catalogueUnzippedBytes)} بعد فك الضغط. قسّمه إلى ملفات أصغر.`,
    en: `The file is over ${megabytes(limits.catalogueBytes)} MB, or ${megabytes(limits.catalogueUnzippedBytes)} MB unzipped. Split it into smaller ones.`,
  },
  'import.tooManyRows': {
    ar: `في الملف أكثر من ${catalogueRows} صف. قسّمه إلى ملفات أصغر.`,
    en: `The file has over ${catalogueRows} rows. Split it into smaller ones.`,
  },
  'import.unreadable': {
    ar: 'تعذّر فتح الملف كجدول. احفظه بصيغة xlsx أو CSV.',
    en: 'This file does not open as a table. Save it as xlsx or CSV.',
  },
  'import.oldExcel': {
    ar: 'هذا ملف xls قديم أو ملف محمي بكلمة مرور. احفظه بصيغة xlsx أو CSV، بلا كلمة مرور.',
    en: 'This is an old xls file, or one with a password. Save it as xlsx or CSV, without a password.',
  },
  'import.openQuote': {
    ar: 'في الصف {row} علامة تنصيص لم تُغلق. أغلقها أو احذفها.',
    en: 'Row {row} opens a quotation mark that never closes. Close it or remove it.',
  },
  'import.noHeader': {
    ar: 'لم نجد صف العناوين. يلزم عمود «الكود» (sku)، ومعه للمنتجات الجديدة: الاسم، القسم، السعر، المخزون.',
    en: 'No header row was found. It needs a "sku" column, and for new products also: name, category, price, stock.',
  },
  'import.repeatedColumn': {
    ar: 'العمودان «{first}» و«{second}» لهما المعنى نفسه. احذف أحدهما أو غيّر عنوانه.',
    en: 'The columns "{first}" and "{second}" mean the same. Remove or rename one.',
  },
  'import.underWay': {
    ar: 'هناك استيراد آخر يعمل الآن. انتظر حتى ينتهي.',
    en: 'Another import is under way. Wait for it to end.',
  },

  ...cartTexts,
  'cart.noSuchProduct': { ar: 'المنتج ده غير متوفر حاليًا.', en: 'This product is not available.' },
  'cart.empty': { ar: 'السلة فاضية.', en: 'Your cart is empty.' },
  'order.totalChanged': {
    ar: 'الأسعار أو السلة اتغيّرت، والإجمالي بقى {total} جنيه. راجعه وأكّد تاني.',
    en: 'Prices or your cart have changed, and the total is now {total} EGP. Check it and confirm again.',
  },
  'order.tooManyUnpaid': {
    ar: `عندك ${limits.openUnpaidOrders} طلبات لسه ما اتدفعتش. ادفع واحد أو الغيه الأول.`,
    en: `You have ${limits.openUnpaidOrders} unpaid orders. Pay for one or cancel it first.`,
  },
  'order.wrongState': {
    ar: 'الخطوة دي مش متاحة في حالة الطلب دلوقتي.',
    en: 'This step is not possible as the order stands now.',
  },
  'order.notOnShelf': {
    ar: 'على الرف {onShelf} فقط من «{name}». صحّح المخزون أو ألغِ الطلب.',
    en: 'The shelf has only {onShelf} of "{name}". Correct the stock, or cancel the order.',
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
    ar: 'لم تكن هذه الدفعة بالبطاقة. رُدّ المبلغ بنفسك ثم سجّله.',
    en: 'This payment was not by card. Make the refund yourself, then record it.',
  },
  'refund.refused': { ar: 'رفضت Paymob رد المبلغ: {reason}', en: 'Paymob refused the refund: {reason}' },
  'refund.unanswered': {
    ar: 'لم ترد Paymob، وقد يكون المبلغ رُدّ. سنسألها تلقائيًا، وإعادة المحاولة لن ترده مرتين.',
    en: 'Paymob did not answer, and may have made the refund. We will ask it, and trying again cannot refund twice.',
  },
  'payment.badSignature': { ar: 'توقيع الإشعار غير صحيح.', en: "The notice's signature is wrong." },
  'payment.unavailable': {
    ar: 'خدمة الدفع بالكارت مش بترد دلوقتي. جرّب تاني بعد شوية.',
    en: 'The card service is not answering. Try again shortly.',
  },

  'idempotency.keyReused': {
    ar: 'الطلب ده اتبعت قبل كده ببيانات مختلفة. راجع طلباتك قبل ما تبعته تاني.',
    en: 'This was already sent, with other details. Check your requests before you send it again.',
  },
  notFound: { ar: 'ملقيناش اللي بتدوّر عليه.', en: 'We could not find that.' },
  tooOften: { ar: 'محاولات كتير ورا بعض. جرّب تاني {when}.', en: 'Too many tries in a row. Try again {when}.' },
  'server.failed': {
    ar: 'حصلت مشكلة عندنا. جرّب تاني بعد شوية.',
    en: 'Something went wrong on our side. Try again shortly.',
  },
  'server.unavailable': {
    ar: 'الخدمة مش متاحة دلوقتي. جرّب تاني بعد شوية.',
    en: 'The service is away for a moment. Try again shortly.',
  },
  'server.filesUnavailable': {
    ar: 'الصور والتسجيلات مش متاحة دلوقتي. جرّب تاني بعد شوية.',
    en: 'Photos and recordings cannot be saved or opened just now. Try again shortly.',
  },
  'server.diskFull': {
    ar: 'مساحة التخزين عندنا خلصت، فمعرفناش نحفظ ده. جرّب تاني بعد شوية.',
    en: 'Our storage is full, so this was not saved. Try again later.',
  },
};

export function describeRefusal(code: RefusalCode, lang: Lang, details: Refusal['details'] = {}): string {
  const { values, retryAfterSeconds = 0 } = details;
  return fill(texts[code][lang], { ...values, when: describeWait(retryAfterSeconds, lang) });
}

function describeWait(seconds: number, lang: Lang): string {
  const relative = new Intl.RelativeTimeFormat(locales[lang]);
  if (seconds <= 90) return relative.format(seconds, 'second');
  if (seconds <= 90 * 60) return relative.format(Math.ceil(seconds / 60), 'minute');
  return relative.format(Math.ceil(seconds / 3600), 'hour');
}
