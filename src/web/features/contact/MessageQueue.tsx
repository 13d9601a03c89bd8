import { useFormat } from '../../i18n/format.ts';
import { OpenOrClosed } from '../../platform/OpenOrClosed.tsx';
import { Avatar } from '../../ui/Avatar.tsx';
import { QueueItem } from '../../ui/Queue.tsx';

export function MessageQueue() {
  const format = useFormat();
  return (
    <OpenOrClosed route="GET /api/admin/contact-messages">
      {({ id, name, message, createdAt }) => (
        <QueueItem
          key={id}
          to={`/admin/messages/${id}`}
          lead={<Avatar name={name} size="small" />}
          title={name}
          detail={message}
          age={format.ago(createdAt)}
        />
      )}
    </OpenOrClosed>
  );
}
