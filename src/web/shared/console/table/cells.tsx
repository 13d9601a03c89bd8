// What many tables put in a cell.
import type { ReactNode } from 'react';
import { useFormat } from '../../../i18n/format.ts';
import { useServiceOf } from '../../trades/api.ts';
import { TradeIcon } from '../../trades/TradeIcon.tsx';

export function Pictured({ picture, children }: { picture: ReactNode; children: ReactNode }) {
  return (
    <span className="flex items-center gap-2">
      {picture}
      <span className="min-w-0">{children}</span>
    </span>
  );
}

export function Trade({ id }: { id: number }) {
  const trade = useServiceOf()(id);
  return (
    <span className="flex items-center gap-1.5 whitespace-nowrap">
      <TradeIcon trade={trade} className="size-6 rounded-md! p-0.5!" />
      {trade.name}
    </span>
  );
}

/** What a user wrote, cut to one line. */
export function Words({ children }: { children: string }) {
  return (
    <span dir="auto" className="line-clamp-1 w-fit wrap-anywhere">
      {children}
    </span>
  );
}

/** A past instant, as its age. Pointing at it shows the time. */
export function When({ at }: { at: string }) {
  const format = useFormat();
  return (
    <time dateTime={at} title={format.moment(at)} className="whitespace-nowrap">
      {format.ago(at)}
    </time>
  );
}
