import { Check, ClockAlert, X } from 'lucide-react';
import type { Job } from '../../../../../contract/api/jobs/jobs.ts';
import type { VisitAlert } from '../../../../../contract/api/jobs/visit-alerts.ts';
import { paths } from '../../../../../contract/rules/paths.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { api } from '../../../../platform/api.ts';
import { pollInterval } from '../../../../platform/connection.ts';
import { useApi } from '../../../../platform/queries.ts';
import { StaffNotes } from '../../../../shared/console/notes/StaffNotes.tsx';
import { DetailHeader } from '../../../../shared/console/DetailHeader.tsx';
import { ButtonLink } from '../../../../ui/Button.tsx';
import { Notice } from '../../../../ui/Notice.tsx';
import { Loaded } from '../../../../ui/States.tsx';
import { JobLabels } from '../../cases/JobLabels.tsx';
import { useCaseTexts } from '../../cases/texts.ts';
import { CustomerContact, WorkerContact } from '../../Contacts.tsx';
import { MoveButton } from '../../MoveButton.tsx';
import { Timeline } from '../../Timeline.tsx';
import { WorkDetails } from '../../WorkDetails.tsx';
import { useAlertConsoleTexts } from './console-texts.ts';

const polled = { refetchInterval: pollInterval };

export function AlertReview({ id }: { id: string }) {
  const query = useApi('GET /api/admin/visit-alerts/{id}', { params: { id } }, polled);
  return <Loaded query={query}>{(alert) => <Review alert={alert} />}</Loaded>;
}

function Review({ alert }: { alert: VisitAlert }) {
  const t = useAlertConsoleTexts();
  const format = useFormat();
  const { id, kind, outcome } = alert;
  const job = useApi('GET /api/admin/jobs/{id}', { params: { id: alert.jobId } }, polled);
  const close = (ruling: 'handled' | 'unfounded') => () =>
    api('POST /api/admin/visit-alerts/{id}/close', { params: { id }, body: { outcome: ruling } });

  const rulings = !outcome && (
    <>
      <MoveButton icon={Check} run={close('handled')} done={t('closed')} className="px-2!">
        {t('handled')}
      </MoveButton>
      {kind !== 'runningLate' && (
        <MoveButton variant="outline" icon={X} run={close('unfounded')} done={t('closed')} className="px-2!">
          {t('unfounded')}
        </MoveButton>
      )}
    </>
  );

  return (
    <>
      <DetailHeader back={paths.admin.visitAlerts()} title={t('title', { id: alert.requestId })}>
        {format.moment(alert.raisedAt)}
      </DetailHeader>
      <Notice tone={outcome ? 'plain' : 'waiting'} icon={ClockAlert} title={t(kind)} actions={rulings}>
        <p>{t('appointment', { when: format.appointment(alert.startsAt) })}</p>
        {!outcome && <p>{t('advice')}</p>}
        {!outcome && kind === 'workerAbsent' && <p>{t('countsAgainst')}</p>}
      </Notice>
      {outcome && <Notice tone="success" title={t(outcome)} />}
      <Loaded query={job}>{(loaded) => <Parties job={loaded} />}</Loaded>
    </>
  );
}

function Parties({ job }: { job: Job }) {
  const t = useCaseTexts();
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
      <div className="flex flex-col gap-4">
        <CustomerContact name={job.userName} phone={job.phone} accountId={job.customerId} />
        <WorkerContact worker={job.worker} isForAdmin />
        <WorkDetails work={job} times={job.visits.map(({ startsAt }) => startsAt)} labels={<JobLabels job={job} />} />
      </div>
      <div className="flex flex-col gap-4">
        <Timeline events={job.timeline} openJob={job.status === 'open' ? job : undefined} />
        <ButtonLink variant="outline" to={paths.admin.request(job.requestId)}>
          {t('openRequest')}
        </ButtonLink>
        <StaffNotes about={{ requestId: job.requestId }} />
      </div>
    </div>
  );
}
