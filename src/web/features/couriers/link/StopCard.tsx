import {
  BadgeCheck,
  Banknote,
  BanknoteX,
  Check,
  ClockAlert,
  DoorClosed,
  Hand,
  MapPinOff,
  Navigation,
  Phone,
  PhoneOff,
  X,
} from 'lucide-react';
import type { CourierStop } from '../../../../contract/api/couriers/courier.ts';
import type { Door } from '../../../../contract/api/couriers/runs.ts';
import { missReasons } from '../../../../contract/rules/lifecycles/run.ts';
import { directionsTo } from '../../../../contract/rules/places/directions.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { ReadAloud } from '../../../shared/voice/ReadAloud.tsx';
import { Button, buttonStyle } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Skeleton } from '../../../ui/States.tsx';
import { useStopWords } from '../stop-words.ts';
import { DoorFacts, GoodsList, StopBadge, StopNumber } from '../StopParts.tsx';
import { useStopTexts } from '../texts.ts';
import type { Answer } from './answers.ts';
import { useCourierTexts } from './texts.ts';

interface Props {
  stop: CourierStop;
  onAnswer: (answer: Answer) => void;
}

const large = 'min-h-16! text-xl! [&>svg]:size-7';

export function StopCard({ stop, onAnswer }: Props) {
  const t = useCourierTexts();
  const words = useStopWords();
  const { number, fullName, door } = stop;
  return (
    <section aria-label={fullName} className="flex flex-col gap-3 card border-2 border-petrol-700 p-3">
      <div className="flex items-center gap-3">
        <StopNumber>{number}</StopNumber>
        <h2 className="min-w-0 flex-1 text-xl">
          <bdi>{fullName}</bdi>
        </h2>
        {door && <Listen stop={stop} door={door} />}
      </div>
      {stop.state === 'missed' && <StopBadge {...stop} />}
      {/* An undone stop has no door until the server has heard of it. */}
      {door ? <WayThere door={door} /> : <Skeleton count={1} />}
      <Cash amount={stop.cash} />
      <div className="grid grid-cols-2 gap-2">
        <Opens icon={Check} label={t('deliver')} className={`${large} bg-success! px-2!`}>
          {(close) => <DeliveredSheet stop={stop} onAnswer={onAnswer} onClose={close} />}
        </Opens>
        <Opens variant="quietDanger" icon={X} label={t('miss')} className="border-2 border-danger px-1! rtl:text-lg">
          {(close) => <MissedSheet stop={stop} onAnswer={onAnswer} onClose={close} />}
        </Opens>
      </div>
      <div className="flex flex-col gap-1 border-t pt-2">
        <p className="text-sm text-muted">{words.orders(stop.orderIds)}</p>
        <GoodsList products={stop.products} />
      </div>
    </section>
  );
}

function Listen({ stop: { fullName, cash }, door }: { stop: CourierStop; door: Door }) {
  const t = useCourierTexts();
  const format = useFormat();
  const words = useStopWords();
  const money = cash > 0 ? `${t('take')} ${format.pounds(cash)}` : t('takeNothing');
  return (
    <ReadAloud
      text={[fullName, words.place(door), door.shippingAddress, words.stairs(door), ...door.notes, money]}
      className="flex-none px-3!"
    />
  );
}

function WayThere({ door }: { door: Door }) {
  const t = useCourierTexts();
  const shared = useStopTexts();
  const { lat, long, shippingAddress: address, city: area, state: city } = door;
  return (
    <>
      <DoorFacts door={door} />
      <div className="grid grid-cols-2 gap-2">
        <a
          href={directionsTo({ lat, long, address, area, city })}
          target="_blank"
          rel="noreferrer"
          className={buttonStyle('main', `${large} px-2!`)}
        >
          <Navigation />
          {t('navigate')}
        </a>
        <a href={`tel:${door.phone}`} className={buttonStyle('tint', large)}>
          <Phone />
          {shared('call')}
        </a>
      </div>
    </>
  );
}

function Cash({ amount }: { amount: number }) {
  const t = useCourierTexts();
  const format = useFormat();
  const style = 'flex min-h-12 items-center justify-center gap-2 font-extrabold';
  return amount > 0 ? (
    <p className={`${style} text-3xl`}>
      <Banknote size={32} className="text-amber-800" />
      {t('take')} {format.pounds(amount)}
    </p>
  ) : (
    <p className={`${style} text-xl text-success`}>
      <BadgeCheck size={32} />
      {t('takeNothing')}
    </p>
  );
}

type SheetProps = Props & { onClose: () => void };

function DeliveredSheet({ stop: { id, fullName, cash }, onAnswer, onClose }: SheetProps) {
  const t = useCourierTexts();
  const common = useCommonTexts();
  const format = useFormat();
  return (
    <Dialog title={t('deliveredTo', { name: `\u2068${fullName}\u2069` })} onClose={onClose}>
      <Cash amount={cash} />
      <Button
        icon={Check}
        onClick={() => onAnswer({ kind: 'delivered', stopId: id, cash })}
        className={`${large} bg-success!`}
      >
        {cash > 0 ? t('tookCash', { amount: format.pounds(cash) }) : t('handedOver')}
      </Button>
      <Button variant="quiet" onClick={onClose}>
        {common('notNow')}
      </Button>
    </Dialog>
  );
}

const reasonIcons = {
  nobodyHome: DoorClosed,
  noAnswer: PhoneOff,
  wrongAddress: MapPinOff,
  noCash: BanknoteX,
  refused: Hand,
  noTime: ClockAlert,
};

function MissedSheet({ stop, onAnswer, onClose }: SheetProps) {
  const t = useCourierTexts();
  const shared = useStopTexts();
  return (
    <Dialog title={t('why')} onClose={onClose}>
      <div className="grid grid-cols-2 gap-2">
        {missReasons
          .filter((reason) => reason !== 'noCash' || stop.cash > 0)
          .map((reason) => (
            <Button
              key={reason}
              variant="tint"
              icon={reasonIcons[reason]}
              onClick={() => onAnswer({ kind: 'missed', stopId: stop.id, reason })}
              className="min-h-28! flex-col px-2! [&>svg]:size-10"
            >
              {shared(reason)}
            </Button>
          ))}
      </div>
    </Dialog>
  );
}
