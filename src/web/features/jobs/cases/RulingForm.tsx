import { Check } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { Job } from '../../../../contract/api/jobs/jobs.ts';
import { jobMoves } from '../../../../contract/rules/lifecycles/job.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { TextArea, TextField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { usePaidNote } from '../payments/money.ts';
import { StageFindings } from './StageFindings.tsx';
import { useCaseTexts } from './texts.ts';

const outcomes = ['complete', 'cancel', 'dismiss'] as const;

interface Props {
  caseId: number;
  job: Job;
  /** Such a case is only dismissed, with the amount that was really paid. */
  isAboutPayment: boolean;
  onDecided: () => void;
}

export function RulingForm({ caseId, job, isAboutPayment, onDecided }: Props) {
  const caseTexts = useCaseTexts();
  const aboutPaid = usePaidNote(job.bill, 'admin');
  const t = useConsoleTexts();
  const common = useControlTexts();
  const rules = useRules();
  const isPossible = {
    complete: jobMoves.ruleComplete.from.includes(job.status),
    cancel: jobMoves.ruleCancel.from.includes(job.status),
    dismiss: true,
  };

  const { form, field, set, props, failure, isPending } = useApiForm({
    initial: { outcome: isAboutPayment ? 'dismiss' : '', note: '', amount: '', acceptedStageIds: [] as number[] },
    draft: `case:${caseId}`,
    send: (body) => api('POST /api/admin/cases/{id}/resolve', { params: { id: caseId }, body }),
    done: t('caseClosed'),
    onDone: onDecided,
  });
  const [typed, stageIds] = useWatch({ control: form.control, name: ['outcome', 'acceptedStageIds'] });
  form.register('acceptedStageIds');
  const chosen = outcomes.find((outcome) => outcome === typed);
  const isStopping = chosen === 'cancel' && job.staging !== null;
  const outcomeField = field('outcome', rules.required);

  return (
    <Form {...props} className="card p-4">
      {isAboutPayment ? (
        <TextField
          label={caseTexts('foundAmount')}
          hint={caseTexts('foundHint')}
          inputMode="decimal"
          dir="ltr"
          {...field('amount', rules.required)}
        />
      ) : (
        <ChoiceGroup label={t('ruling')} error={outcomeField.error} className="auto-cols-fr grid-flow-col">
          {outcomes
            .filter((outcome) => isPossible[outcome])
            .map((outcome) => (
              <Choice key={outcome} value={outcome} {...outcomeField}>
                {outcome === 'cancel' && job.staging ? caseTexts('stopProject') : t(outcome)}
              </Choice>
            ))}
        </ChoiceGroup>
      )}
      {isStopping && <StageFindings job={job} ids={stageIds} onChange={(ids) => set('acceptedStageIds', ids)} />}
      {chosen && !isAboutPayment && !isStopping && (
        <Notice tone="info">
          {t(`${chosen}Effect`)} {chosen === 'cancel' && aboutPaid}
        </Notice>
      )}
      <TextArea label={t('noteToBoth')} {...field('note', rules.filled(common('enterDetails')))} />
      <Failure>{failure}</Failure>
      <Button type="submit" icon={Check} isBusy={isPending}>
        {t('closeCase')}
      </Button>
    </Form>
  );
}
