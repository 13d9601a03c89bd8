import { useMatch } from 'react-router';
import { NotificationsPage } from '../../../features/notifications/NotificationsPage.tsx';

export default function Notifications() {
  const isInConsole = useMatch('/admin/*') !== null;
  return <NotificationsPage back={isInConsole ? undefined : '/'} />;
}
