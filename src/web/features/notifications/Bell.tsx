import { Bell as BellIcon } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { IconLink } from '../../ui/IconLink.tsx';
import { useUnreadCount } from './api.ts';

export function Bell({ to = paths.notifications, isOnDark }: { to?: string; isOnDark?: boolean }) {
  const t = useShellTexts();
  const unread = useUnreadCount();
  const label = unread > 0 ? t('unreadNotifications', { unread }) : t('notifications');
  return <IconLink to={to} icon={BellIcon} label={label} count={unread} isOnDark={isOnDark} />;
}
