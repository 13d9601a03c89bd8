import clsx from 'clsx';
import { artOf, type Trade } from './trade-art.ts';

export function TradeIcon({ trade, className = 'size-14' }: { trade: Trade; className?: string }) {
  const { picture, tint } = artOf(trade);
  return (
    <img
      src={picture}
      alt=""
      width={56}
      height={56}
      className={clsx('flex-none rounded-control object-contain p-1.5', tint, className)}
    />
  );
}
