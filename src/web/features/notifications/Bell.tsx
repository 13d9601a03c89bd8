import clsx from 'clsx';
import { Bell as BellIcon } from 'lucide-react';
import { Link } from 'react-router';
import { useShellTexts } from '../../i18n/shell.ts';
import { Count } from '../../ui/Badge.tsx';
import { useUnreadCount } from './api.ts';

export function Bell({ to = '/notifications', isOnDark }: { to?: string; isOnDark?: boolean }) {
  const t = useShellTexts();
  const unread = useUnreadCount();
  return (
    <Link
      to={to}
      aria-label={unread > 0 ? t('unreadNotifications', { unread }) : t('notifications')}
      className={clsx(
        'relative grid size-12 flex-none place-items-center rounded-full',
        isOnDark ? 'bg-petrol-900' : 'hover:bg-petrol-100',
      )}
    >
      <BellIcon size={22} />
      <Count value={unread} className="absolute end-0 top-0" />
    </Link>
  );
}
