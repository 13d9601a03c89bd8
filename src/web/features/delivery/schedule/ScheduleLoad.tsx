// What the saved schedule means for the orders that there are.
import { TriangleAlert } from 'lucide-react';
import { Link } from 'react-router';
import type { DeliverySchedule } from '../../../../contract/api/delivery/slots.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useSlotWords } from '../../../shared/delivery/slot-words.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useScheduleTexts } from './texts.ts';

export function ScheduleLoad({ load }: Pick<DeliverySchedule, 'load'>) {
  const t = useScheduleTexts();
  const format = useFormat();
  const words = useSlotWords();
  if (load.length === 0) return null;
  return (
    <Section title={t('load')} className="card p-4">
      <dl className="divide-y">
        {[...new Set(load.map(({ day }) => day))].map((day) => (
          <div key={day} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 py-2">
            <dt className="text-sm font-bold">{format.weekdayAndDate(day)}</dt>
            <dd className="flex flex-wrap gap-2">
              {load
                .filter((slot) => slot.day === day)
                .map(({ startsAt, part, taken, capacity }) => (
                  <Badge key={startsAt} tone={taken >= capacity ? 'danger' : taken > 0 ? 'info' : 'plain'}>
                    {words.part({ part })}: {t('taken', { taken, capacity })}
                  </Badge>
                ))}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function OrdersOutside({ orders }: { orders: DeliverySchedule['ordersOutside'] }) {
  const t = useScheduleTexts();
  const words = useSlotWords();
  if (orders.length === 0) return null;
  return (
    <Notice tone="waiting" icon={TriangleAlert} title={t('outside')}>
      {t('outsideHow')}
      {orders.map(({ id, deliverySlot }) => (
        <Link key={id} to={paths.admin.orders(id)} className="flex min-h-12 items-center font-bold underline">
          {t('order', { id, slot: words.whole(deliverySlot) })}
        </Link>
      ))}
    </Notice>
  );
}
