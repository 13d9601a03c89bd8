import clsx from 'clsx';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Promotion } from '../../../contract/api/promotions/promotions.ts';
import { useFormat } from '../../i18n/format.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { TradeIcon } from '../../shared/trades/TradeIcon.tsx';
import { Fact, Money, UserText } from '../../ui/Text.tsx';
import { usePromotionTexts } from './texts.ts';

interface Props {
  promotion: Omit<Promotion, 'worker'>;
  /** Cuts its description short. */
  isBrief?: boolean;
  corner?: ReactNode;
  children: ReactNode;
}

export function PromotionCard({ promotion, isBrief, corner, children }: Props) {
  const t = usePromotionTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const { title, description, price, image, endDate, serviceId } = promotion;
  return (
    <li className="flex min-w-0 snap-start flex-col gap-3 card p-3">
      <div className="flex gap-3">
        {image ? (
          <img
            src={image}
            alt=""
            loading="lazy"
            className="size-22 flex-none rounded-control bg-sand-100 object-cover"
          />
        ) : (
          <TradeIcon trade={serviceOf(serviceId)} className="size-22 p-3!" />
        )}
        <div className="min-w-0 flex-1">
          <h3 className={clsx(isBrief && 'truncate')}>
            <bdi>{title}</bdi>
          </h3>
          <p className="text-petrol-700">
            <Money amount={price} className="text-xl" />
          </p>
          <Fact icon={CalendarClock}>{t('until', { day: format.day(endDate) })}</Fact>
        </div>
        <div className="-ms-3 -me-2 -mt-2 empty:hidden">{corner}</div>
      </div>
      <p className={clsx('text-sm', isBrief ? 'line-clamp-2' : 'line-clamp-8')}>
        <UserText>{description}</UserText>
      </p>
      <div className="mt-auto flex flex-col gap-3 empty:hidden">{children}</div>
    </li>
  );
}
