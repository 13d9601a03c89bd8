import { SendHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { RequestSummary } from '../../../contract/requests.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { useJobTexts } from '../../i18n/job.ts';
import { VoiceField } from '../../platform/VoiceField.tsx';
import { api, hasMovedOn } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { useVoiceDraft } from '../../platform/voice-draft.ts';
import { Button } from '../../ui/Button.tsx';
import { Phrases } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextArea } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { PriceField } from '../../ui/PriceField.tsx';

interface Props {
  request: RequestSummary;
  /** He takes her price as it is, so the sheet has only a ready message. */
  isAtHerPrice?: boolean;
  onClose: () => void;
}

export function OfferSheet({ request, isAtHerPrice, onClose }: Props) {
  const t = useJobTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const rules = useRules();
  // As he saw it when he tapped: she may edit the request while the sheet is open.
  const [{ price: herPrice, termsVersion }] = useState(request);
  const { ownOffer } = request;
  const draft = `offer:${request.id}:${isAtHerPrice ? 'hers' : 'his'}`;
  const voice = useVoiceDraft(draft, isAtHerPrice ? null : ownOffer?.voiceNote);

  const { form, field, set, props, failure, isPending } = useApiForm({
    initial: isAtHerPrice
      ? { price: String(herPrice), message: t('readyAccept') }
      : { price: String(ownOffer?.price ?? herPrice), message: ownOffer?.message ?? '' },
    draft,
    send: async (body) =>
      api('POST /api/requests/{id}/offers', {
        params: { id: request.id },
        body: { ...body, termsVersion, voiceNoteId: await voice.upload() },
      }),
    done: t(isAtHerPrice ? 'acceptedToast' : 'offerSent'),
    failed: t('offerFailed'),
    onDone() {
      void voice.clear();
      onClose();
    },
    onFailure(error) {
      // Back to the request, to read it again. His draft stays.
      if (hasMovedOn(error)) onClose();
      return false;
    },
  });
  const [price, message] = useWatch({ control: form.control, name: ['price', 'message'] });

  return (
    <Dialog
      title={isAtHerPrice ? t('acceptTitle', { price: format.pounds(herPrice) }) : t('yourPrice')}
      onClose={onClose}
    >
      <Form {...props}>
        {!isAtHerPrice && (
          <>
            <PriceField
              label={t('yourPrice')}
              isLabelHidden
              typed={price}
              onStep={(next) => set('price', next)}
              {...field('price', rules.price())}
            />
            <Phrases
              label={t('readyMessages')}
              phrases={[t('readyTools'), t('readyLabourOnly')]}
              typed={message}
              onPick={(phrase) => set('message', phrase)}
            />
          </>
        )}
        <TextArea
          label={t('message')}
          rows={2}
          {...field('message', rules.filledUnless(voice.hasOne, common('offerMessage')))}
        />
        <VoiceField voice={voice} onStart={() => form.clearErrors('message')} />
        <Failure>{failure}</Failure>
        <Button type="submit" onwardIcon={SendHorizontal} isBusy={isPending}>
          {t('sendOffer')}
        </Button>
      </Form>
    </Dialog>
  );
}
