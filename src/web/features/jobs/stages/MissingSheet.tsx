import { SendHorizontal } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { Stage } from '../../../../contract/api/projects/stages.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { useVoiceDraft } from '../../../shared/voice/voice-draft.ts';
import { VoiceField } from '../../../shared/voice/VoiceField.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Phrases } from '../../../ui/forms/Choice.tsx';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { shown } from '../shown.ts';
import { useStageTexts } from './texts.ts';

export function MissingSheet({ stage, onClose }: { stage: Stage; onClose: () => void }) {
  const t = useStageTexts();
  const common = useControlTexts();
  const rules = useRules();
  const draft = `missing:${stage.id}:${stage.deliveredAt ?? ''}`;
  const voice = useVoiceDraft(draft);

  const { form, field, set, props, failure, isPending } = useApiForm({
    initial: { reason: '' },
    draft,
    async send({ reason }) {
      const input = { params: { id: stage.id }, body: { reason, voiceNoteId: await voice.upload() } };
      const send = (idempotencyKey: string) => api('POST /api/stages/{id}/missing', input, { idempotencyKey });
      return sendOnce(draft, send);
    },
    done: t('workerTold'),
    onDone(request) {
      void voice.clear();
      onClose();
      shown(request);
    },
  });
  const reason = useWatch({ control: form.control, name: 'reason' });

  return (
    <Dialog title={t('whatIsMissing')} onClose={onClose}>
      <Form {...props}>
        <Phrases
          label={common('readyReasons')}
          phrases={[t('partNotDone'), t('needsTouchUp'), t('notCleaned')]}
          typed={reason}
          onPick={(phrase) => set('reason', phrase)}
        />
        <TextArea
          label={t('whatIsMissing')}
          rows={2}
          {...field('reason', rules.filledUnless(voice.hasOne, t('sayWhat')))}
        />
        <VoiceField voice={voice} onStart={() => form.clearErrors('reason')} />
        <Failure>{failure}</Failure>
        <SheetFoot>
          <Button type="submit" onwardIcon={SendHorizontal} isBusy={isPending}>
            {t('tellWorker')}
          </Button>
        </SheetFoot>
      </Form>
    </Dialog>
  );
}
