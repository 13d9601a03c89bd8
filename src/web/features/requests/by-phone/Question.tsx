import type { ReactNode } from 'react';
import { Money } from '../../../ui/Text.tsx';

/** Something that waits for the caller's answer. */
export function Question({ title, amount, children }: { title: string; amount?: number; children: ReactNode }) {
  return (
    <div role="group" aria-label={title} className="flex flex-col gap-1.5 rounded-control bg-sand-50 p-3 text-sm">
      <p className="flex items-baseline justify-between gap-2">
        <b>{title}</b> {amount ? <Money amount={amount} className="text-base" /> : null}
      </p>
      {children}
    </div>
  );
}
