import { CalendarClock, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeliverySlot } from '../../../contract/api/delivery/slots.ts';
import { useFormat } from '../../i18n/format.ts';
import { Fact, UserText } from '../../ui/Text.tsx';
import { useSlotTexts } from './slot-texts.ts';
import { useSlotWords } from './slot-words.ts';

/** "Thursday morning", over its date and hours. Its children go at the far end. */
export function SlotLine({ slot, children }: { slot: DeliverySlot; children?: ReactNode }) {
  const format = useFormat();
  const words = useSlotWords();
  const [name, date] = [words.name(slot), format.date(slot.startsAt)];
  return (
    <div className="flex items-center gap-3">
      <CalendarClock className="size-11 rounded-full bg-petrol-100 p-2.5 text-petrol-700" />
      <span className="min-w-0 flex-1">
        <b>{name}</b>
        <span className="block text-sm text-muted">
          {name.includes(date) ? words.hours(slot) : format.list([date, words.hours(slot)])}
        </span>
      </span>
      {children}
    </div>
  );
}

export function OrderNote({ note }: { note: string | null }) {
  const t = useSlotTexts();
  if (!note?.trim()) return null;
  return (
    <Fact icon={StickyNote}>
      {t('noteIs')} <UserText className="font-bold text-ink">{note}</UserText>
    </Fact>
  );
}
