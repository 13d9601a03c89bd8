import { useReportTexts } from '../../../i18n/chat-reports.ts';
import { useConsoleTexts } from '../../../i18n/console.ts';
import { useFormat } from '../../../i18n/format.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { usePaged } from '../../../platform/queries.ts';
import { useChosenParam } from '../../../platform/search-params.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Filter } from '../../../ui/Choice.tsx';
import { QueueItem } from '../../../ui/Queue.tsx';
import { Empty, PagedList } from '../../../ui/States.tsx';

const statuses = ['open', 'closed'] as const;

export function ReportQueue() {
  const t = useReportTexts();
  const shared = useConsoleTexts();
  const format = useFormat();
  const [status, setStatus] = useChosenParam('status', statuses);
  const reports = usePaged('GET /api/admin/chat-reports', { query: { status } }, { refetchInterval: pollInterval });

  return (
    <>
      <Filter
        label={shared('status')}
        options={statuses.map((value) => ({ value, label: shared(value) }))}
        value={status}
        onChange={setStatus}
      />
      <PagedList
        query={reports}
        shape="h-20 rounded-control"
        className="grid grid-cols-1 gap-1"
        empty={<Empty title={shared('queueEmpty')} />}
      >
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
      </PagedList>
    </>
  );
}
