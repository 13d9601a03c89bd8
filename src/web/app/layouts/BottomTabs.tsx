import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { Link } from 'react-router';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { Count } from '../../ui/Badge.tsx';

export interface Destination {
  to: string;
  label: string;
  /** For the bottom tabs, when the label is too long for one. */
  shortLabel?: string;
  icon: LucideIcon;
  isCurrent: boolean;
  count?: number;
}

/** `className` sets the screen width from which the tabs are hidden. */
export function BottomTabs({ destinations, className }: { destinations: Destination[]; className: string }) {
  const t = useShellTexts();
  return (
    <nav
      aria-label={t('mainMenu')}
      className={clsx(
        'sticky bottom-0 z-20 grid h-18 flex-none auto-cols-fr grid-flow-col border-t bg-white',
        className,
      )}
    >
      {destinations.map(({ to, label, shortLabel = label, icon: Icon, isCurrent, count }) => (
        <Link
          key={to}
          to={to}
          aria-current={isCurrent && 'page'}
          className={clsx(
            'flex flex-col items-center justify-center gap-0.5 text-xs whitespace-nowrap -outline-offset-2!',
            isCurrent ? 'font-bold text-petrol-700' : 'text-muted',
          )}
        >
          <span className={clsx('relative rounded-full px-4 py-1', isCurrent && 'bg-petrol-100')}>
            <Icon size={22} />
            <Count value={count} className="absolute end-0 -top-1" />
          </span>
          {shortLabel}
        </Link>
      ))}
    </nav>
  );
}
