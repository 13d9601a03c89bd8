// The lines of a timeline. They go in an `<ol>`.
import clsx from 'clsx';
import { Check, Hourglass, type LucideIcon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormat } from '../i18n/format.ts';
import { UserText } from './Text.tsx';

export function PastStep({
  title,
  at,
  note,
  isSetback,
  children,
}: {
  title: string;
  at: string;
  note: string | null;
  isSetback: boolean;
  children?: ReactNode;
}) {
  const format = useFormat();
  return (
    <Step
      isPast
      marker={isSetback ? <X className="bg-danger text-white" /> : <Check className="bg-petrol-700 text-white" />}
    >
      <span className="flex flex-wrap items-baseline justify-between gap-x-3">
        {title}
        <time dateTime={at} className="text-xs text-muted">
          {format.moment(at)}
        </time>
      </span>
      {note && (
        <span className="block text-sm text-muted">
          <UserText>{note}</UserText>
        </span>
      )}
      {children}
    </Step>
  );
}

export function ComingStep({
  title,
  isNext,
  icon: Icon = Hourglass,
}: {
  title: string;
  isNext: boolean;
  icon?: LucideIcon;
}) {
  const marker = isNext ? (
    <Icon className="bg-amber-400 text-petrol-900 ring-3 ring-amber-100" />
  ) : (
    <span className="block border-2 border-field bg-white" />
  );
  return (
    <Step marker={marker}>
      <span className={isNext ? 'font-bold' : 'text-muted'}>{title}</span>
    </Step>
  );
}

function Step({ marker, isPast, children }: { marker: ReactNode; isPast?: boolean; children: ReactNode }) {
  return (
    <li className="group relative flex gap-3 py-2.5">
      <span
        className={clsx(
          'absolute start-3.25 top-6 h-full w-0.5 group-last:hidden',
          isPast ? 'bg-petrol-700' : 'bg-sand-200',
        )}
      />
      <span className="relative *:size-7 *:rounded-full *:p-1.5">{marker}</span>
      <span className="min-w-0 flex-1">{children}</span>
    </li>
  );
}
