import { Check } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { jobMoves, type JobStatus } from '../../../../contract/rules/lifecycles/job.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';

const outcomes = ['complete', 'cancel', 'dismiss'] as const;

export function RulingForm({
  caseId,
  jobStatus,
  onDecided,
}: {
  caseId: number;
  jobStatus: JobStatus;
  onDecided: () => void;
}) {
  const t = useConsoleTexts();
  const common = useControlTexts();
  const rules = useRules();
  const isPossible = {
    complete: jobMoves.ruleComplete.from.includes(jobStatus),
    cancel: jobMoves.ruleCancel.from.includes(jobStatus),
    dismiss: true,
  };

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
