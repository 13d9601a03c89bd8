import { useReportTexts } from '../../../i18n/chat-reports.ts';
import { useFormat } from '../../../i18n/format.ts';
import { OpenOrClosed } from '../../../platform/OpenOrClosed.tsx';
import { Avatar } from '../../../ui/Avatar.tsx';
import { QueueItem } from '../../../ui/Queue.tsx';

export function ReportQueue() {
  const t = useReportTexts();
  const format = useFormat();
  return (
    <OpenOrClosed route="GET /api/admin/chat-reports">
      {({ id, reported: { name }, reason, openedAt }) => (
        <QueueItem
          key={id}
          to={`/admin/reports/${id}`}
          lead={<Avatar name={name} size="small" />}
          title={t('about', { name })}
          detail={reason}
          age={format.ago(openedAt)}
        />
      )}
    </OpenOrClosed>
  );
}
