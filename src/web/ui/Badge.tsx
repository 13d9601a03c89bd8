import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export const tones = {
  info: 'bg-petrol-100 text-petrol-700',
  waiting: 'bg-amber-100 text-amber-800',
  success: 'bg-success-100 text-success',
  danger: 'bg-danger-100 text-danger',
  plain: 'bg-sand-100 text-muted',
};

export type Tone = keyof typeof tones;

export function Badge({ tone, icon: Icon, children }: { tone: Tone; icon?: LucideIcon; children: ReactNode }) {
  return (
    <span
      className={clsx('inline-flex w-fit items-center gap-1 rounded-full px-2.5 py-0.5 text-xs font-bold', tones[tone])}
    >
      {Icon && <Icon size={15} />}
      {children}
    </span>
  );
}

/** Shows nothing when the count is zero. */
export function Count({ value, className }: { value: number | undefined; className?: string }) {
  if (!value) return null;
  return (
    <span
      className={clsx(
        'grid h-5 min-w-5 place-items-center rounded-full bg-amber-400 px-1 text-xs leading-none font-extrabold text-petrol-900',
        className,
      )}
    >
      <bdi dir="ltr">{value > 99 ? '99+' : value}</bdi>
    </span>
  );
}
