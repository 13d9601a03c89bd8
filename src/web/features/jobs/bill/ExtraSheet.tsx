import { SendHorizontal } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { useControlTexts } from '../../../i18n/controls.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { MaterialsField } from '../../../shared/shop/materials/MaterialsField.tsx';
import type { Picked } from '../../../shared/shop/materials/PickedQuantity.tsx';
import { useVoiceDraft } from '../../../shared/voice/voice-draft.ts';
import { VoiceField } from '../../../shared/voice/VoiceField.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Phrases } from '../../../ui/forms/Choice.tsx';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { PriceField } from '../../../ui/forms/PriceField.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { FormPhoto, useFormPhoto } from '../FormPhoto.tsx';
import { shown } from '../moves.ts';
import { useBillTexts } from './texts.ts';

export function ExtraSheet({
  requestId: id,
  isInspection,
  onClose,
}: {
  requestId: number;
  isInspection: boolean;
  onClose: () => void;
}) {
  const t = useBillTexts();
  const common = useControlTexts();
  const rules = useRules();
  const draft = `extra:${id}`;
  const voice = useVoiceDraft(draft);
  const photo = useFormPhoto(draft);

  const { form, field, set, errorOf, props, failure, isPending } = useApiForm({
    initial: { amount: '', reason: '', materials: [] as Picked[] },
    draft,
    async send(values) {
      const body = { ...values, voiceNoteId: await voice.upload(), photoId: await photo.upload() };
      return shown(
        await sendOnce(draft, (idempotencyKey) =>
          api('POST /api/requests/{id}/extras', { params: { id }, body }, { idempotencyKey }),
        ),
      );
    },
    done: t('extraSent'),
    onDone() {
      void voice.clear();
      void photo.clear();
      onClose();
      // It waits at the top of the page, once the sheet has given the focus back.
      requestAnimationFrame(() => scrollTo(0, 0));
    },
  });
  const [amount, reason, materials] = useWatch({ control: form.control, name: ['amount', 'reason', 'materials'] });
  form.register('materials');

  return (
    <Dialog title={t('askExtra')} onClose={onClose}>
      <Form {...props}>
        <PriceField
          label={t('extraAmount')}
          hasKeypad
          typed={amount}
          onStep={(next) => set('amount', next)}
          {...field('amount', materials.length > 0 && !amount ? rules.filledUnless(true) : rules.price())}
        />
        <Phrases
          label={common('readyReasons')}
          phrases={[
            t(isInspection ? 'repair' : 'moreWork'),
            t(materials.length > 0 && !amount ? 'needsMaterials' : 'brokenPart'),
          ]}
          typed={reason}
          onPick={(phrase) => set('reason', phrase)}
        />
        <TextArea
          label={t('extraWhy')}
          rows={2}
          {...field('reason', rules.filledUnless(voice.hasOne, t('reasonNeeded')))}
        />
        <VoiceField voice={voice} onStart={() => form.clearErrors('reason')} />
        <FormPhoto photo={photo} />
        <MaterialsField
          picked={materials}
          error={errorOf('materials')}
          errorAt={(index) => errorOf(`materials.${index}.quantity`)}
          hasNotes
          onChange={(picked) => set('materials', picked)}
        />
        <Failure>{failure}</Failure>
        <SheetFoot>
          <Button type="submit" onwardIcon={SendHorizontal} isBusy={isPending}>
            {t('sendExtra')}
          </Button>
        </SheetFoot>
      </Form>
    </Dialog>
  );
}
