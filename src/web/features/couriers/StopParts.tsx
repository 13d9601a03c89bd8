// The parts of a stop that the courier and the shop both see.
import { Ban, Building2, CalendarClock, Check, Clock, MapPin, MessageSquareText, Undo2, X } from 'lucide-react';
import type { Door, Goods } from '../../../contract/api/couriers/runs.ts';
import type { MissReason, StopState } from '../../../contract/rules/lifecycles/run.ts';
import { useSlotWords } from '../../shared/delivery/slot-words.ts';
import { Quantity } from '../../shared/shop/quantity/Quantity.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { UserText } from '../../ui/Text.tsx';
import { useStopWords } from './stop-words.ts';
import { useStopTexts } from './texts.ts';

const looks = {
  waiting: { tone: 'plain', icon: Clock },
  missed: { tone: 'danger', icon: X },
  delivered: { tone: 'success', icon: Check },
  broughtBack: { tone: 'waiting', icon: Undo2 },
  calledOff: { tone: 'plain', icon: Ban },
} as const;

export function StopBadge({ state, missReason }: { state: StopState; missReason: MissReason | null }) {
  const t = useStopTexts();
  return (
    <Badge {...looks[state]}>
      {t(state)}
      {missReason && `: ${t(missReason)}`}
    </Badge>
  );
}

export function StopNumber({ children }: { children: number }) {
  return (
    <span className="grid size-9 flex-none place-items-center rounded-full bg-petrol-700 text-base font-extrabold text-white">
      {children}
    </span>
  );
}

/** It takes its size from the text around it. */
export function DoorFacts({ door }: { door: Door }) {
  const words = useStopWords();
  const slotWords = useSlotWords();
  const facts = [
    { Icon: MapPin, text: door.shippingAddress, more: words.place(door) },
    { Icon: Building2, text: words.stairs(door) },
    { Icon: CalendarClock, text: door.deliverySlot && slotWords.whole(door.deliverySlot) },
    { Icon: MessageSquareText, text: door.notes.join('\n') },
  ];
  return (
    <ul className="flex flex-col gap-1">
      {facts.map(
        ({ Icon, text, more }) =>
          text && (
            <li key={Icon.displayName} className="flex gap-2">
              <Icon className="mt-[0.2em] size-[1.15em] text-petrol-700" />
              <span className="min-w-0">
                <UserText>{text}</UserText>
                {more && <span className="block text-muted">{more}</span>}
              </span>
            </li>
          ),
      )}
    </ul>
  );
}

export function GoodsList({ products }: { products: Goods[] }) {
  return (
    <ul className="flex flex-col gap-1">
      {products.map((line, index) => (
        <li key={index}>
          <b>
            <Quantity value={line.quantity} of={line} />
          </b>{' '}
          <bdi>{line.name}</bdi>
          {line.note && (
            <span className="block border-s-2 border-amber-400 ps-2 font-bold">
              <UserText>{line.note}</UserText>
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
