import { SendHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { Offer } from '../../../contract/api/requests/offers.ts';
import type { RequestSummary } from '../../../contract/api/requests/requests.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { useFormat } from '../../i18n/format.ts';
import { api, hasMovedOn, refusalOf } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { useVoiceDraft } from '../../shared/voice/voice-draft.ts';
import { VoiceField } from '../../shared/voice/VoiceField.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../ui/Dialog.tsx';
import { Phrases } from '../../ui/forms/Choice.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { PriceField } from '../../ui/forms/PriceField.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { useOffers } from './api.ts';
import { useJobTexts } from './job-texts.ts';
import { MaterialsField } from './materials/MaterialsField.tsx';
import type { Picked } from './materials/PickedQuantity.tsx';
import { PriceGuide } from './PriceGuide.tsx';
import { WarrantyChoices } from './WarrantyChoices.tsx';

interface Props {
  request: RequestSummary;
  /** He takes her price as it is, with a ready message. */
  isAtHerPrice?: boolean;
  onClose: () => void;
}

export function OfferSheet(props: Props) {
  return props.request.ownOffer && !props.isAtHerPrice ? <ChangeSheet {...props} /> : <Sheet {...props} />;
}

/** A list's card does not carry his materials, so they are read first. */
function ChangeSheet(props: Props) {
  const t = useJobTexts();
  const query = useOffers(props.request.id);
  const own = query.data?.find(
    ({ id, version }) => id === props.request.ownOffer?.id && version >= props.request.ownOffer.version,
  );
  if (own) return <Sheet {...props} ownOffer={own} />;
  return (
    <Dialog title={t('yourPrice')} onClose={props.onClose}>
      <Loaded query={query}>{() => <Skeleton />}</Loaded>
    </Dialog>
  );
}

const materialsOf = (offer: Offer | undefined): Picked[] => offer?.materials ?? [];

function Sheet({ request, ownOffer, isAtHerPrice, onClose }: Props & { ownOffer?: Offer }) {
  const t = useJobTexts();
  const common = useControlTexts();
  const format = useFormat();
  const rules = useRules();
  // As he saw it when he tapped: she may edit the request while the sheet is open.
  const [{ price: herPrice, termsVersion }] = useState(request);
  const draft = `offer:${request.id}:${isAtHerPrice ? 'hers' : 'his'}`;
  const voice = useVoiceDraft(draft, ownOffer?.voiceNote);

  const { form, field, set, errorOf, props, failure, isPending } = useApiForm({
    initial: {
      price: String(ownOffer?.price ?? herPrice),
      message: isAtHerPrice ? t('readyAccept') : (ownOffer?.message ?? ''),
      materials: materialsOf(ownOffer),
      warrantyDays: String(ownOffer?.warrantyDays ?? 0),
    },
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
      if (hasMovedOn(error) && !refusalOf(error)?.code?.startsWith('cart.')) onClose();
      return false;
    },
  });
  const [price, message, materials] = useWatch({ control: form.control, name: ['price', 'message', 'materials'] });
  form.register('materials');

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
              hasKeypad
              typed={price}
              onStep={(next) => set('price', next)}
              {...field('price', rules.price())}
            />
            <PriceGuide serviceId={request.serviceId} city={request.city} />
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
        <MaterialsField
          picked={materials}
          error={errorOf('materials')}
          onChange={(picked) => set('materials', picked)}
        />
        <WarrantyChoices given={ownOffer?.warrantyDays} {...field('warrantyDays')} />
        <Failure>{failure}</Failure>
        <SheetFoot>
          <Button type="submit" onwardIcon={SendHorizontal} isBusy={isPending}>
            {t('sendOffer')}
          </Button>
        </SheetFoot>
      </Form>
    </Dialog>
  );
}
