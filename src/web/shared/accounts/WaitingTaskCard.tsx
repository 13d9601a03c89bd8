import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeItems, withUnbrokenCounts } from '../../../contract/rules/menu/menu-jobs.ts';
import { useNow } from '../../i18n/clock.ts';
import { clockOf, useFormat } from '../../i18n/format.ts';
import { useLang } from '../../i18n/language.ts';
import { readLogin } from '../../platform/login.ts';
import { useApi } from '../../platform/queries.ts';
import box from '../../ui/art/product-box.svg';
import { Fact, Money } from '../../ui/Text.tsx';
import { MenuPicture } from '../menu/MenuPicture.tsx';
import { useDistrict } from '../places/api.ts';
import { useServiceOf } from '../trades/api.ts';
import { TradeIcon } from '../trades/TradeIcon.tsx';
import { useTaskTexts } from './task-texts.ts';
import {
  type BookingTask,
  type OrderTask,
  readWaitingTask,
  type RequestTask,
  type UrgentTask,
  type WaitingTask,
} from './waiting-task.ts';

/** What will be sent once the guest has logged in. It shows nothing when no task waits. */
export function WaitingTaskCard({ task = readWaitingTask() }: { task?: WaitingTask }) {
  if (!task) return null;
  switch (task.action) {
    case 'request':
      return <RequestCard task={task} />;
    case 'urgent':
      return <UrgentCard task={task} />;
    case 'booking':
      return <BookingCard task={task} />;
    case 'order':
      return <OrderCard task={task} />;
  }
}

function RequestCard({ task }: { task: RequestTask }) {
  const t = useTaskTexts();
  const format = useFormat();
  const trade = useServiceOf()(task.serviceId);
  const day = format.day(task.serviceDate);
  const when = task.isProject ? t('project', { day }) : `${day} ${format.timeOfDay(task.preferredTime)}`;
  const fee = task.isProject ? t('budget') : task.isInspection ? t('inspection') : undefined;
  return <Card task={task} picture={<TradeIcon trade={trade} />} title={trade.name} when={when} fee={fee} />;
}

function UrgentCard({ task }: { task: UrgentTask }) {
  const t = useTaskTexts();
  const trade = useServiceOf()(task.serviceId);
  const picture = <TradeIcon trade={trade} />;
  return <Card task={task} picture={picture} title={trade.name} when={t('urgent')} fee={t('callOutFee')} />;
}

function BookingCard({ task }: { task: BookingTask }) {
  const format = useFormat();
  const lang = useLang();
  const trade = useServiceOf()(task.serviceId);
  const items = useApi('GET /api/bookings/quote', { query: { items: task.items } }).data?.items;
  const picture = <MenuPicture picture={items?.[0]?.picture ?? null} serviceId={task.serviceId} className="size-14" />;
  return (
    <div className="flex flex-col gap-2">
      <Card
        task={task}
        picture={picture}
        title={items ? withUnbrokenCounts(describeItems(lang, items)) : trade.name}
        when={format.shortAppointment(task.startsAt)}
      />
      {!readLogin() && <HoldLeft until={task.heldUntil} />}
    </div>
  );
}

function HoldLeft({ until }: { until: string | undefined }) {
  const t = useTaskTexts();
  const now = useNow(1000);
  const seconds = until ? (Date.parse(until) - now.getTime()) / 1000 : 0;
  return <Fact icon={Timer}>{seconds > 0 ? t('held', { left: clockOf(seconds) }) : t('notHeld')}</Fact>;
}

function OrderCard({ task }: { task: OrderTask }) {
  const format = useFormat();
  const picture = <img src={box} alt="" width={56} height={56} className="size-14 rounded-control bg-sand-100 p-1.5" />;
  return <Card task={task} picture={picture} title={format.list(task.lines.map(({ productName }) => productName))} />;
}

interface CardProps {
  task: WaitingTask;
  picture: ReactNode;
  title: string;
  when?: string;
  /** What the amount pays for, when that is not the whole work. */
  fee?: string;
}

function Card({ task, picture, title, when, fee }: CardProps) {
  const format = useFormat();
  const area = useDistrict(task.place?.districtId)?.name ?? task.place?.area;
  const facts = [when, area && `\u2068${area}\u2069`].filter((fact) => fact !== undefined);
  return (
    <div className="flex items-center gap-3 card p-3">
      {picture}
      <p className="min-w-0 flex-1">
        <span className="line-clamp-2 font-bold">
          <bdi>{title}</bdi>
        </span>
        <span className="block text-sm text-muted">{format.list(facts)}</span>
      </p>
      {(task.amount > 0 || task.action !== 'request') && (
        <span className="text-end text-petrol-700">
          <Money amount={task.amount} />
          {fee && <span className="block text-sm text-muted">{fee}</span>}
        </span>
      )}
    </div>
  );
}
