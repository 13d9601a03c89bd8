import { SendHorizontal } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { later } from '../../../platform/later.tsx';
import { sendOnce } from '../../../platform/once.ts';
import type { Line } from '../../../shared/quotes/lines.ts';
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
import { Skeleton } from '../../../ui/States.tsx';
import { FormPhoto, useFormPhoto } from '../FormPhoto.tsx';
import { shown } from '../shown.ts';
import { useBillTexts } from './texts.ts';

const ProjectExtraFields = later(async () => (await import('./ProjectExtraFields.tsx')).ProjectExtraFields, {
  meanwhile: <Skeleton count={1} shape="h-64 rounded-card" />,
});

export function ExtraSheet({ request, onClose }: { request: ServiceRequest; onClose: () => void }) {
  const { id, isInspection } = request;
  const t = useBillTexts();
  const common = useControlTexts();
  const rules = useRules();
  const draft = `extra:${id}`;
  const voice = useVoiceDraft(draft);
  const photo = useFormPhoto(draft);

  const { form, field, set, errorOf, props, failure, isPending } = useApiForm({
    initial: { amount: '', reason: '', materials: [] as Picked[], items: [] as Line[], days: 0 },
    draft,
    async send(values) {
      // Lines have a sum of their own.
      const amount = values.items.length > 0 ? '' : values.amount;
      const body = { ...values, amount, voiceNoteId: await voice.upload(), photoId: await photo.upload() };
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
  const [amount, reason, materials, items, days] = useWatch({
    control: form.control,
    name: ['amount', 'reason', 'materials', 'items', 'days'],
  });
  for (const name of ['materials', 'items', 'days'] as const) form.register(name);
  const needsNoAmount = items.length > 0 || (!amount && (materials.length > 0 || days > 0));
  const amountField = field('amount', needsNoAmount ? rules.filledUnless(true) : rules.price());

  return (
    <Dialog title={t('askExtra')} onClose={onClose}>
      <Form {...props}>
        {request.staging && (
          <ProjectExtraFields
            serviceId={request.serviceId}
            lines={items}
            days={days}
            errorOf={errorOf}
            onLines={(lines) => set('items', lines)}
            onDays={(count) => set('days', count)}
          />
        )}
        {items.length === 0 && (
          <PriceField
            label={t('extraAmount')}
            hasKeypad={!request.staging}
            typed={amount}
            onStep={(next) => set('amount', next)}
            {...amountField}
          />
        )}
        <Phrases
          label={common('readyReasons')}
          phrases={[
            t(isInspection ? 'repair' : 'moreWork'),
            t(materials.length > 0 && !amount ? 'needsMaterials' : request.staging ? 'hiddenDamage' : 'brokenPart'),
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
