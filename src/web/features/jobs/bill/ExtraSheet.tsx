import { Camera, SendHorizontal, X } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { useControlTexts } from '../../../i18n/controls.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { shrinkPhoto } from '../../../platform/photos.ts';
import { useUnsent } from '../../../platform/storage/unsent.ts';
import { useVoiceDraft } from '../../../shared/voice/voice-draft.ts';
import { VoiceField } from '../../../shared/voice/VoiceField.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Phrases } from '../../../ui/forms/Choice.tsx';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { PriceField } from '../../../ui/forms/PriceField.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { FilePicker, LocalPhoto } from '../../../ui/pictures/Photo.tsx';
import { MaterialsField } from '../materials/MaterialsField.tsx';
import type { Picked } from '../materials/PickedQuantity.tsx';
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
  const photos = useUnsent<{ picture: Blob; id?: number }>(draft);
  const { photo } = photos.kept;

  /** Once, so that a resent form is the same form. */
  async function uploadPhoto(): Promise<number | undefined> {
    if (!photo || photo.id) return photo?.id;
    const uploaded = await api('POST /api/requests/photos', { body: { file: photo.picture } });
    await photos.keep('photo', { ...photo, id: uploaded.id });
    return uploaded.id;
  }

  const { form, field, set, errorOf, props, failure, isPending } = useApiForm({
    initial: { amount: '', reason: '', materials: [] as Picked[] },
    draft,
    async send(values) {
      const body = { ...values, voiceNoteId: await voice.upload(), photoId: await uploadPhoto() };
      return shown(
        await sendOnce(draft, (idempotencyKey) =>
          api('POST /api/requests/{id}/extras', { params: { id }, body }, { idempotencyKey }),
        ),
      );
    },
    done: t('extraSent'),
    onDone() {
      void voice.clear();
      void photos.dropAll();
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
        {photo ? (
          <div className="flex items-center">
            <LocalPhoto photo={photo.picture} alt={t('photo')} className="size-20 rounded-control object-cover" />
            <IconButton icon={X} label={t('removePhoto')} onClick={() => void photos.dropAll()} />
          </div>
        ) : (
          <FilePicker
            icon={Camera}
            usesCamera
            onPick={([file]) => file && void shrinkPhoto(file).then((picture) => photos.keep('photo', { picture }))}
          >
            {t('takePhoto')}
          </FilePicker>
        )}
        <MaterialsField
          picked={materials}
          error={errorOf('materials')}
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
