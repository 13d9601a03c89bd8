import { CircleCheck, Flag } from 'lucide-react';
import type { Case } from '../../../contract/api/jobs/cases.ts';
import { useFormat } from '../../i18n/format.ts';
import { later } from '../../platform/later.tsx';
import { useApi } from '../../platform/queries.ts';
import { DetailHeader } from '../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { TradeIcon } from '../../shared/trades/TradeIcon.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/States.tsx';
import { UserText } from '../../ui/Text.tsx';
import { useRequest } from './api.ts';
import { BillCard } from './bill/BillCard.tsx';
import { CustomerContact, Description, WorkerContact } from './RequestFacts.tsx';
import { Timeline } from './Timeline.tsx';

const RulingForm = later(async () => (await import('./RulingForm.tsx')).RulingForm);

export function CaseReview({ id, onDecided }: { id: string; onDecided: () => void }) {
  return (
    <Loaded query={useApi('GET /api/admin/cases/{id}', { params: { id } })}>
      {(found) => <Review key={found.id} problem={found} onDecided={onDecided} />}
    </Loaded>
  );
}

function Review({ problem, onDecided }: { problem: Case; onDecided: () => void }) {
  const t = useConsoleTexts();
  const format = useFormat();
  const trade = useServiceOf()(problem.serviceId);
  const { outcome, reason, note } = problem;
  const badge = outcome ? (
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
        back="/admin/cases"
        lead={<TradeIcon trade={trade} />}
        title={t('caseTitle', { id: problem.requestId })}
        badge={badge}
      >
        {format.moment(problem.openedAt)}
      </DetailHeader>
      <Notice tone="waiting" icon={Flag} title={t(problem.origin)}>
        {reason && <UserText>{reason}</UserText>}
      </Notice>
      <Loaded query={useRequest(problem.requestId)}>
        {(request) => (
          <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
            <div className="flex flex-col gap-4">
              <Description request={request} />
              {request.bill && <BillCard request={request} bill={request.bill} />}
              <CustomerContact request={request} />
              {request.worker && <WorkerContact worker={request.worker} />}
            </div>
            <div className="flex flex-col gap-4">
              <Timeline request={request} />
              {outcome ? (
                <Notice tone="success" title={t(outcome)}>
                  {note && <UserText>{note}</UserText>}
                </Notice>
              ) : (
                <RulingForm caseId={problem.id} request={request} onDecided={onDecided} />
              )}
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}
