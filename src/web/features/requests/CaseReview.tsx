import { Check, CircleCheck, Flag } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { Case } from '../../../contract/cases.ts';
import { can } from '../../../contract/request-lifecycle.ts';
import type { ServiceRequest } from '../../../contract/requests.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useConsoleTexts } from '../../i18n/console.ts';
import { useFormat } from '../../i18n/format.ts';
import { api } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { useApi } from '../../platform/queries.ts';
import { useServiceOf } from '../../platform/site.ts';
import { TradeIcon } from '../../ui/Art.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../ui/Choice.tsx';
import { TextArea } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { DetailHeader } from '../../ui/Queue.tsx';
import { Loaded } from '../../ui/States.tsx';
import { UserText } from '../../ui/Text.tsx';
import { useRequest } from './api.ts';
import { CustomerContact, Description, WorkerContact } from './RequestFacts.tsx';
import { Timeline } from './Timeline.tsx';
import { BillCard } from './bill/BillCard.tsx';

const outcomes = ['complete', 'cancel', 'dismiss'] as const;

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

function RulingForm({
  caseId,
  request,
  onDecided,
}: {
  caseId: number;
  request: ServiceRequest;
  onDecided: () => void;
}) {
  const t = useConsoleTexts();
  const common = useCommonTexts();
  const rules = useRules();
  const isPossible = { complete: can('ruleComplete', request), cancel: can('ruleCancel', request), dismiss: true };

  const { form, field, props, failure, isPending } = useApiForm({
    initial: { outcome: '', note: '' },
    draft: `case:${caseId}`,
    send: (body) => api('POST /api/admin/cases/{id}/resolve', { params: { id: caseId }, body }),
    done: t('caseClosed'),
    onDone: onDecided,
  });
  const typed = useWatch({ control: form.control, name: 'outcome' });
  const chosen = outcomes.find((outcome) => outcome === typed);
  const outcomeField = field('outcome', rules.required);

  return (
    <Form {...props} className="card p-4">
      <ChoiceGroup label={t('ruling')} error={outcomeField.error} className="auto-cols-fr grid-flow-col">
        {outcomes
          .filter((outcome) => isPossible[outcome])
          .map((outcome) => (
            <Choice key={outcome} value={outcome} {...outcomeField}>
              {t(outcome)}
            </Choice>
          ))}
      </ChoiceGroup>
      {chosen && <Notice tone="info">{t(`${chosen}Effect`)}</Notice>}
      <TextArea label={t('noteToBoth')} {...field('note', rules.filled(common('enterDetails')))} />
      <Failure>{failure}</Failure>
      <Button type="submit" icon={Check} isBusy={isPending}>
        {t('closeCase')}
      </Button>
    </Form>
  );
}
