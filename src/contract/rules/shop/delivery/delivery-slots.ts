// A delivery slot is a part of one day, such as Thursday from 9:00 to 13:00.
import { CAIRO, cairoDay, cairoTime } from '../../cairo-time.ts';
import { type Bilingual, type Lang, locales } from '../../lang.ts';
import { MIDNIGHT } from '../../week.ts';

export const slotLimits = {
  parts: 6,
  capacity: 10_000,
  closedDays: 366,
  noticeHours: 14 * 24,
  daysAhead: 30,
  extraDays: 30,
  /** How many free slots a refusal offers. */
  alternatives: 3,
} as const;

export const dayPartKinds = ['morning', 'midday', 'afternoon', 'evening', 'daytime'] as const;
export type DayPart = (typeof dayPartKinds)[number];

/** Each reads well after the name of a day. */
export const dayPartNames: Record<DayPart, Bilingual> = {
  morning: { ar: 'الصبح', en: 'morning' },
  midday: { ar: 'الضهر', en: 'midday' },
  afternoon: { ar: 'بعد الضهر', en: 'afternoon' },
  evening: { ar: 'بالليل', en: 'evening' },
  daytime: { ar: 'خلال اليوم', en: 'daytime' },
};

/** A part is named after its hours, so the name cannot belie them. */
export function dayPartOf({ from, to }: { from: string; to: string }): DayPart {
  if (from >= '17:00') return 'evening';
  if (from >= '12:00') return 'afternoon';
  if (to <= '13:00') return 'morning';
  return from >= '10:00' && to <= '15:00' ? 'midday' : 'daytime';
}

/** As the API shows it. */
export function toDeliverySlot(startsAt: Date, endsAt: Date) {
  const hours = { from: cairoTime(startsAt), to: cairoDay(endsAt) > cairoDay(startsAt) ? MIDNIGHT : cairoTime(endsAt) };
  return {
    day: cairoDay(startsAt),
    part: dayPartOf(hours),
    ...hours,
    startsAt: startsAt.toISOString(),
    endsAt: endsAt.toISOString(),
  };
}

/** "Thursday 7 January, 9:00 am – 1:00 pm", for text that is read at any later time, such as a notice. */
export function describeSlot({ startsAt, endsAt }: { startsAt: string; endsAt: string }, lang: Lang): string {
  const show = (instant: string, options: Intl.DateTimeFormatOptions) =>
    new Date(instant).toLocaleString(locales[lang], { timeZone: CAIRO, ...options });
  const day = `${show(startsAt, { weekday: 'long' })} ${show(startsAt, { day: 'numeric', month: 'long' })}`;
  const [from, to] = [startsAt, endsAt].map((end) =>
    show(end, { hour: 'numeric', minute: '2-digit', hourCycle: 'h12' }).replace(/\s/, '\u00a0'),
  );
  return lang === 'ar' ? `${day}، من ${from} لحد ${to}` : `${day}, ${from} to ${to}`;
}

export function endsBefore({ endsAt }: { endsAt: string }, instant: Date | string): boolean {
  return new Date(endsAt) <= new Date(instant);
}
