import { Check, X } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { Application } from '../../../contract/api/workers/verification.ts';
import { type IdSide, idSides, type ReviewStatus } from '../../../contract/rules/lifecycles/verification.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox, Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { rejectionReasons } from './rejection-reasons.ts';

interface Props {
  application: Application;
  marks: Record<IdSide, ReviewStatus | undefined>;
  onDecided: () => void;
}

const idChecks = ['nameMatches', 'numberMatches', 'bothClear', 'stillValid'] as const;

export function ApprovalPanel({ application, marks, onDecided }: Props) {
  const t = useConsoleTexts();
  const { userId, name, version, face, isIdNumberTaken } = application;
  const faceVersion = face?.status === 'pending' ? face.version : undefined;
  const checks = faceVersion ? ([...idChecks, 'faceMatches'] as const) : idChecks;
  const [ticked, setTicked] = useState<Partial<Record<string, boolean>>>({});
  const hasRejectedSide = Object.values(marks).includes('rejected');
  const isChecked = checks.every((check) => ticked[check]);
  const approve = useAction(
    () => api('POST /api/admin/workers/{userId}/approve', { params: { userId }, body: { version, faceVersion } }),
    {
      done: t('approvedToast', { name }),
      onDone: onDecided,
    },
  );

  return (
    <Section title={t('checklist')} className="card p-4">
      <div className="flex-1">
        {checks.map((check) => (
          <Checkbox
            key={check}
            checked={ticked[check] ?? false}
            onChange={({ target }) => setTicked({ ...ticked, [check]: target.checked })}
          >
            {t(check)}
          </Checkbox>
        ))}
      </div>
      {(hasRejectedSide || !isChecked) && (
        <p className="text-center text-xs text-muted">{t(hasRejectedSide ? 'rejectedSideHint' : 'checklistHint')}</p>
      )}
      <Button
        icon={Check}
        disabled={hasRejectedSide || !isChecked || isIdNumberTaken}
        isBusy={approve.isPending}
        onClick={() => approve.mutate()}
      >
        {t('approve')}
      </Button>
    </Section>
  );
}

export function RejectionPanel({ application: { userId, version, lang }, marks, onDecided }: Props) {
  const t = useConsoleTexts();
  const rules = useRules();
  const common = useControlTexts();

  // The sides that are marked as rejected or, if there are none, all that are not marked as approved.
  const marked = idSides.filter((side) => marks[side] === 'rejected');
  const [first, second] = marked.length > 0 ? marked : idSides.filter((side) => marks[side] !== 'approved');
  const approvesOtherSide = Object.values(marks).includes('approved');

  const { form, field, set, props, failure, isPending } = useApiForm({
    initial: { reason: '' },
    draft: `rejection:${userId}`,
    send: ({ reason }) =>
      api('POST /api/admin/workers/{userId}/reject', {
        params: { userId },
        body: { side: second ? 'both' : first, version, reason, approvesOtherSide },
      }),
    done: t('rejectedToast'),
    onDone: onDecided,
  });
  const typed = useWatch({ control: form.control, name: 'reason' });

  return (
    <Section title={t('rejectionReason')} className="card p-4">
      <Form {...props}>
        <ChoiceGroup label={t('rejectionReason')} isLabelHidden className="grid-cols-2">
          {(['blurry', 'expired', 'mismatch', 'notAnId'] as const).map((reason) => (
            <Choice
              key={reason}
              name="ready-reason"
              checked={typed === rejectionReasons[reason][lang]}
              onChange={() => set('reason', rejectionReasons[reason][lang])}
            >
              {t(reason)}
            </Choice>
          ))}
        </ChoiceGroup>
        <TextArea
          label={t('messageToWorker')}
          hint={first ? t(second ? 'rejectsBoth' : 'rejectsOne', { side: t(first) }) : t('rejectsNone')}
          {...field('reason', rules.filled(common('enterDetails')))}
        />
        <Failure>{failure}</Failure>
        <Button type="submit" variant="danger" icon={X} disabled={!first} isBusy={isPending}>
          {t('reject')}
        </Button>
      </Form>
    </Section>
  );
}
