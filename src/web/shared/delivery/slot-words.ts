import type { DeliverySlot } from '../../../contract/api/delivery/slots.ts';
import { addDays, cairoDay } from '../../../contract/rules/cairo-time.ts';
import { dayPartNames } from '../../../contract/rules/shop/delivery/delivery-slots.ts';
import { now } from '../../i18n/clock.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLang } from '../../i18n/language.ts';

export function useSlotWords() {
  const lang = useLang();
  const format = useFormat();
  const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

  /** "tomorrow morning" or "Thursday morning". A weekday that could be either of two has its date. */
  function inSentence({ day, part, startsAt }: DeliverySlot): string {
    const today = cairoDay(now());
    const partName = dayPartNames[part][lang];
    if (day < today || day >= addDays(today, 7)) return format.list([format.weekdayAndDate(startsAt), partName]);
    if (day === today && lang === 'en') return part === 'midday' || part === 'daytime' ? 'today' : `this ${partName}`;
    const dayName = format.dayName(startsAt);
    return `${day <= addDays(today, 1) ? dayName.toLowerCase() : dayName} ${partName}`;
  }

  function hours({ startsAt, endsAt }: DeliverySlot): string {
    const [from, to] = [startsAt, endsAt].map((end) => format.time(end).replace(':00', ''));
    return lang === 'ar' ? `${from} لحد ${to}` : `${from} to ${to}`;
  }

  return {
    inSentence,
    hours,
    name: (slot: DeliverySlot) => capitalised(inSentence(slot)),
    part: ({ part }: Pick<DeliverySlot, 'part'>) => capitalised(dayPartNames[part][lang]),
    /** With its hours. */
    whole: (slot: DeliverySlot) => format.list([inSentence(slot), hours(slot)]),
  };
}
