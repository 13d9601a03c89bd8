import { useFlagTexts } from '../../i18n/flags.ts';
import { useFormat } from '../../i18n/format.ts';
import { OpenOrClosed } from '../../platform/OpenOrClosed.tsx';
import { Avatar } from '../../ui/Avatar.tsx';
import { QueueItem } from '../../ui/Queue.tsx';

export function FlagQueue() {
  const t = useFlagTexts();
  const format = useFormat();
  return (
    <OpenOrClosed route="GET /api/admin/flags">
      {({ id, kind, author, reason, openedAt }) => (
        <QueueItem
          key={id}
          to={`/admin/flags/${id}`}
          lead={<Avatar name={author.name} size="small" />}
          title={t(kind)}
          detail={reason}
          age={format.list([author.name, format.ago(openedAt)])}
        />
      )}
    </OpenOrClosed>
  );
}
