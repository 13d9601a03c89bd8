import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { Link } from 'react-router';
import { Count } from './Badge.tsx';

interface Props {
  to: string;
  icon: LucideIcon;
  label: string;
  count?: number;
  isOnDark?: boolean;
  iconClassName?: string;
}

export function IconLink({ to, icon: Icon, label, count, isOnDark, iconClassName }: Props) {
  return (
    <Link
      to={to}
      aria-label={label}
      title={label}
      className={clsx(
        'relative grid size-12 flex-none place-items-center rounded-full',
        isOnDark ? 'bg-petrol-900' : 'hover:bg-petrol-100',
      )}
    >
      <Icon size={22} className={iconClassName} />
      <Count value={count} className="absolute end-0 top-0" />
    </Link>
  );
}
