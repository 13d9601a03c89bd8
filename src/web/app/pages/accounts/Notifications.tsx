import { useMatch } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { NotificationsPage } from '../../../features/notifications/NotificationsPage.tsx';

export default function Notifications() {
  const isInConsole = useMatch(paths.admin.notifications) !== null;
  return <NotificationsPage back={isInConsole ? undefined : paths.home} />;
}
