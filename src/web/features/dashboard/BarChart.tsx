import clsx from 'clsx';
import { useState } from 'react';

interface Bar {
  label: string;
  /** Null where there was nothing to measure. */
  value: number | null;
  shown: string;
}

/**
 * Hidden from screen readers, since a table has the same figures. It shows the value of the bar under the pointer, or
 * else of the last bar.
 */
export function BarChart({ bars, top }: { bars: Bar[]; top?: number }) {
  const [pointedAt, setPointedAt] = useState<number>();
  const current = bars[pointedAt ?? -1] ?? bars.at(-1);
  const highest = top ?? Math.max(...bars.map(({ value }) => value ?? 0));

  return (
    <div aria-hidden className="mt-auto flex flex-col gap-1 text-xs text-muted">
      <div
        className="flex h-24 border-b"
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointedAt(undefined)}
      >
        {bars.map((bar, index) => (
          <div key={bar.label} className="flex flex-1 items-end px-0.5" onPointerEnter={() => setPointedAt(index)}>
            {bar.value !== null && (
              <div
                className={clsx('min-h-0.5 w-full rounded-t-md', bar === current ? 'bg-petrol-700' : 'bg-chart')}
                style={{ height: `${(100 * Math.max(0, bar.value)) / (highest || 1)}%` }}
              />
            )}
          </div>
        ))}
      </div>
      <p className="flex justify-between gap-2">
        <span>{bars[0]?.label}</span>
        <span className="font-bold text-ink">
          {current?.label}: {current?.shown}
        </span>
      </p>
    </div>
  );
}
