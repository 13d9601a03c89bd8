import clsx from 'clsx';
import { CircleAlert, CircleCheck, Hourglass, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Tone, tones } from './Badge.tsx';

const icons = { info: Info, waiting: Hourglass, success: CircleCheck, danger: CircleAlert, plain: Info };

interface Props {
  tone: Tone;
  icon?: LucideIcon;
  title?: string;
  /** Buttons. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone, icon: Icon = icons[tone], title, actions, children }: Props) {
  return (
    <div className={clsx('flex flex-col gap-3 rounded-card', title ? 'p-4' : 'px-3 py-2.5', tones[tone])}>
      <div className="flex gap-2.5">
        <Icon size={20} className={title ? 'mt-0.5' : 'mt-px'} />
        <div className="flex min-w-0 flex-1 flex-col gap-1 whitespace-pre-line">
          {title && <p className="font-bold">{title}</p>}
          {children && <div className={clsx('text-sm', title && 'text-ink')}>{children}</div>}
        </div>
      </div>
      {actions && <div className="grid auto-cols-fr grid-flow-col gap-2">{actions}</div>}
    </div>
  );
}

/** Why a form was not sent, when no one field is the cause. */
export function Failure({ children }: { children: string | undefined }) {
  if (!children) return null;
  return (
    <div role="alert" data-fault="" className="font-bold">
      <Notice tone="danger">{children}</Notice>
    </div>
  );
}
