import { CAIRO, repeatedHourMark } from '../../../contract/rules/cairo-time.ts';
import { type Bilingual, fill, type Lang, locales, nameIn } from '../../../contract/rules/lang.ts';
import { formatPounds, toPounds } from '../../../contract/rules/money.ts';
import { describeSlot } from '../../../contract/rules/shop/delivery/delivery-slots.ts';
import { staffRoleNames } from '../../../contract/rules/staff.ts';
import type { NoticeDetails, PhoneLine } from './notice.ts';
import { type NoticeKind, noticeOf } from './notice-kinds.ts';

const clock = { timeZone: CAIRO, hour: 'numeric', minute: '2-digit', hourCycle: 'h12' } as const;
const dayParts = { weekday: 'long', day: 'numeric', month: 'long' } as const;

const creditSentence: Bilingual = {
  ar: ' وفوقهم {amount} من الموقع في كشف حسابك، بدل كوبون العميل.',
  en: " The site adds {amount} on your statement, for the customer's coupon.",
};

export function describeNotice(kind: NoticeKind, details: NoticeDetails, lang: Lang): string {
  return fillGaps(noticeOf(kind), details, lang);
}

/** It gets nothing that a user typed, which could hold a link or pass for the site's own words. */
export function phoneLineOf(
  line: PhoneLine,
  { service, district, price, credit, when, slot, id }: NoticeDetails,
  lang: Lang,
): string {
  return fillGaps(line, { service, district, price, credit, when, slot, id }, lang);
}

function fillGaps(text: Bilingual, details: NoticeDetails, lang: Lang): string {
  const { service, district, product, items, price, credit, when, slot, note, ...plain } = details;
  const values = {
    ...plain,
    // A request made by voice has no description, so its trade stands in.
    job: isolated(items?.[lang] ?? details.job) || service?.[lang],
    stage: isolated(details.stage),
    name: isolated(details.name),
    area: isolated(details.area),
    reason: isolated(details.reason),
    staffRole: details.staffRole && staffRoleNames[details.staffRole][lang],
    service: service?.[lang],
    inDistrict: district && ` ${lang === 'ar' ? 'في' : 'in'} ${district[lang]}`,
    product: product && isolated(nameIn(lang, product)),
    price: price === undefined ? undefined : describeMoney(price, lang),
    credit: credit && fill(creditSentence[lang], { amount: describeMoney(credit, lang) }),
    when: when && describeTime(new Date(when), lang, dayParts),
    slot: slot && describeSlot(slot, lang),
    delivery: slot && ` ${lang === 'ar' ? 'التوصيل' : 'Delivery'}: ${describeSlot(slot, lang)}.`,
    note: note && ` ${lang === 'ar' ? 'ملاحظة المشتري' : "The buyer's note"}: ${isolated(note)}`,
    day: when && new Date(when).toLocaleDateString(locales[lang], { timeZone: CAIRO, ...dayParts }),
    time: when && describeTime(new Date(when), lang),
  };
  return fill(text[lang], values).trim();
}

function describeMoney(piastres: number, lang: Lang): string {
  return `${formatPounds(toPounds(piastres))} ${lang === 'ar' ? 'جنيه' : 'EGP'}`;
}

function describeTime(instant: Date, lang: Lang, day?: Intl.DateTimeFormatOptions): string {
  return instant.toLocaleString(locales[lang], { ...clock, ...day }) + repeatedHourMark(instant, lang);
}

/** Wraps typed text in Unicode isolates, so that Arabic inside English, or the reverse, cannot reorder the sentence. */
function isolated(typed: string | undefined): string | undefined {
  return typed && `\u2068${typed}\u2069`;
}

/** The text without its reason or note, for a push or a mail's subject. Both show on a lock screen, and those are private. */
export function headlineOf(kind: NoticeKind, details: NoticeDetails, lang: Lang): string {
  return describeNotice(kind, { ...details, reason: undefined, note: undefined }, lang).replace(/:$/, '.');
}
