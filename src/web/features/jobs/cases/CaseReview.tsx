import { CircleCheck, Flag } from 'lucide-react';
import type { Case } from '../../../../contract/api/jobs/cases.ts';
import type { Job } from '../../../../contract/api/jobs/jobs.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { later } from '../../../platform/later.tsx';
import { useApi } from '../../../platform/queries.ts';
import { StaffNotes } from '../../../shared/console/notes/StaffNotes.tsx';
import { DetailHeader } from '../../../shared/console/DetailHeader.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { TradeIcon } from '../../../shared/trades/TradeIcon.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { BillCard } from '../bill/BillCard.tsx';
import { CustomerContact, WorkerContact } from '../Contacts.tsx';
import { Photos } from '../Photos.tsx';
import { Timeline } from '../Timeline.tsx';
import { WorkDetails } from '../WorkDetails.tsx';
import { useCaseTitle } from './case-title.ts';
import { ComplaintWords } from './ComplaintWords.tsx';
import { JobLabels } from './JobLabels.tsx';
import { useCaseTexts } from './texts.ts';

const StageList = later(async () => (await import('../stages/StageList.tsx')).StageList);
const RulingForm = later(async () => (await import('./RulingForm.tsx')).RulingForm);

/** A case beside its own job, whatever has since become of the request. */
export function CaseReview({ id, onDecided }: { id: string; onDecided: () => void }) {
  return (
    <Loaded query={useApi('GET /api/admin/cases/{id}', { params: { id } })}>
      {(found) => <Review key={found.id} problem={found} onDecided={onDecided} />}
    </Loaded>
  );
}

interface Props {
  problem: Case;
  onDecided: () => void;
}

function Review({ problem, onDecided }: Props) {
  const t = useConsoleTexts();
  const format = useFormat();
  const titleOf = useCaseTitle();
  const trade = useServiceOf()(problem.serviceId);
  const job = useApi('GET /api/admin/jobs/{id}', { params: { id: problem.jobId } }, { refetchInterval: pollInterval });
  const badge = problem.outcome ? (
    <Badge tone="success" icon={CircleCheck}>
      {t('closed')}
    </Badge>
  ) : (
    <Badge tone="danger" icon={Flag}>
      {t('open')}
    </Badge>
  );

  return (
    <>
      <DetailHeader
        back={paths.admin.cases()}
        lead={<TradeIcon trade={trade} />}
        title={t('caseTitle', { id: problem.requestId })}
        badge={badge}
      >
        {format.moment(problem.openedAt)}
      </DetailHeader>
      <Notice tone="waiting" icon={Flag} title={titleOf(problem)}>
        <ComplaintWords complaint={problem} />
      </Notice>
      <Loaded query={job}>{(loaded) => <Evidence job={loaded} problem={problem} onDecided={onDecided} />}</Loaded>
    </>
  );
}

function Evidence({ job, problem: { id, outcome, note, disputedAmount }, onDecided }: Props & { job: Job }) {
  const t = useConsoleTexts();
  const caseTexts = useCaseTexts();
  const isOpen = job.status === 'open';

  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
      <div className="flex flex-col gap-4">
        <WorkDetails
          work={job}
          times={job.visits.slice(0, 1).map(({ startsAt }) => startsAt)}
          labels={<JobLabels job={job} />}
        />
        {job.staging && (
          <StageList
            stages={job.stages}
            paid={job.bill.paid}
            isUnderWay={false}
            under={({ photos }) => <Photos photos={photos} />}
          />
        )}
        <BillCard {...job} relation="admin" isCalledOff={!isOpen && job.status !== 'completed'} />
        <CustomerContact name={job.userName} phone={job.phone} accountId={job.customerId} />
        <WorkerContact worker={job.worker} isForAdmin />
      </div>
      <div className="flex flex-col gap-4">
        <Timeline
          events={job.timeline}
          openJob={isOpen ? { priceConfirmed: job.priceConfirmed, progress: job.progress } : undefined}
        />
        <ButtonLink variant="outline" to={paths.admin.request(job.requestId)}>
          {caseTexts('openRequest')}
        </ButtonLink>
        {outcome ? (
          <Notice
            tone="success"
            title={outcome === 'cancel' && job.staging?.isStopped ? caseTexts('stopProject') : t(outcome)}
          >
            {note && <UserText>{note}</UserText>}
          </Notice>
        ) : (
          <RulingForm caseId={id} job={job} isAboutPayment={disputedAmount !== null} onDecided={onDecided} />
        )}
        <StaffNotes about={{ requestId: job.requestId }} />
      </div>
    </div>
  );
}
