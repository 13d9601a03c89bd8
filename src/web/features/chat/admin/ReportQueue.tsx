import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { OpenOrClosed } from '../../../shared/console/OpenOrClosed.tsx';
import { QueueItem } from '../../../shared/console/Queue.tsx';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { useReportTexts } from './texts.ts';

export function ReportQueue() {
  const t = useReportTexts();
  const format = useFormat();
  return (
    <OpenOrClosed route="GET /api/admin/chat-reports">
      {({ id, reported: { name }, reason, openedAt }) => (
        <QueueItem
          key={id}
          to={paths.admin.chatReports(id)}
          lead={<Avatar name={name} size="small" />}
          title={t('about', { name })}
          detail={reason}
          age={format.ago(openedAt)}
        />
      )}
    </OpenOrClosed>
  );
}
