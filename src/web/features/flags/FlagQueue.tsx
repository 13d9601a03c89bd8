import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { OpenOrClosed } from '../../shared/console/OpenOrClosed.tsx';
import { QueueItem } from '../../shared/console/Queue.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { useFlagTexts } from './texts.ts';

export function FlagQueue() {
  const t = useFlagTexts();
  const format = useFormat();
  return (
    <OpenOrClosed route="GET /api/admin/flags">
      {({ id, kind, author, reason, openedAt }) => (
        <QueueItem
          key={id}
          to={paths.admin.flags(id)}
          lead={<Avatar name={author.name} size="small" />}
          title={t(kind)}
          detail={reason}
          age={format.list([author.name, format.ago(openedAt)])}
        />
      )}
    </OpenOrClosed>
  );
}
