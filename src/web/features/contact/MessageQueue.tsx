import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { OpenOrClosed } from '../../shared/console/OpenOrClosed.tsx';
import { QueueItem } from '../../shared/console/Queue.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';

export function MessageQueue() {
  const format = useFormat();
  return (
    <OpenOrClosed route="GET /api/admin/contact-messages">
      {({ id, name, message, createdAt }) => (
        <QueueItem
          key={id}
          to={paths.admin.messages(id)}
          lead={<Avatar name={name} size="small" />}
          title={name}
          detail={message}
          age={format.ago(createdAt)}
        />
      )}
    </OpenOrClosed>
  );
}
