import { keepPreviousData } from '@tanstack/react-query';
import clsx from 'clsx';
import { later } from '../../platform/later.tsx';
import { useApi } from '../../platform/queries.ts';
import { calculatorCall } from '../../shared/calculators/calls.ts';
import { Skeleton } from '../../ui/States.tsx';

const CartCalculator = later(async () => (await import('./CartCalculator.tsx')).CartCalculator, {
  meanwhile: <Skeleton count={1} shape="h-64 rounded-card" />,
});

/** A product's calculator, if it has one. Only then is the calculator's code fetched. */
export function ProductCalculator({ productId, bar }: { productId: string; bar: HTMLElement | null }) {
  // It keeps its place while the buyer switches between sizes and shades.
  const { data: calculator, isPlaceholderData: isStale } = useApi(...calculatorCall(productId), {
    placeholderData: keepPreviousData,
  });
  if (!calculator) return null;
  return (
    <div inert={isStale} className={clsx('flex flex-col gap-3', isStale && 'opacity-40 transition-opacity delay-300')}>
      <CartCalculator calculator={calculator} bar={bar} isStale={isStale} />
    </div>
  );
}
