import { SendHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api, hasMovedOn, refusalOf } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { useVoiceDraft } from '../../../shared/voice/voice-draft.ts';
import { VoiceField } from '../../../shared/voice/VoiceField.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Phrases } from '../../../ui/forms/Choice.tsx';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { PriceField } from '../../../ui/forms/PriceField.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { MaterialsField } from '../../jobs/materials/MaterialsField.tsx';
import type { Picked } from '../../jobs/materials/PickedQuantity.tsx';
import { PriceGuide } from '../../jobs/PriceGuide.tsx';
import { WarrantyChoices } from '../../jobs/WarrantyChoices.tsx';
import { useOffers } from '../api.ts';
import { useOfferTexts } from './texts.ts';

interface Props {
  request: RequestSummary;
  /** The worker takes the customer's price as it is, with a ready message. */
  isAtCustomerPrice?: boolean;
  onClose: () => void;
}

export function OfferSheet(props: Props) {
  return props.request.ownOffer && !props.isAtCustomerPrice ? <ChangeSheet {...props} /> : <Sheet {...props} />;
}

/** A list's card does not carry the offer's materials, so they are read first. */
function ChangeSheet(props: Props) {
  const t = useOfferTexts();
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

function Sheet({ request, ownOffer, isAtCustomerPrice, onClose }: Props & { ownOffer?: Offer }) {
  const t = useOfferTexts();
  const common = useControlTexts();
  const format = useFormat();
  const rules = useRules();
  // As they were when the sheet opened, since the customer may edit the request meanwhile.
  const [{ price: customerPrice, termsVersion }] = useState(request);
  // These names are in users' storage, so they stay.
  const draft = `offer:${request.id}:${isAtCustomerPrice ? 'hers' : 'his'}`;
  const voice = useVoiceDraft(draft, ownOffer?.voiceNote);

  const { form, field, set, errorOf, props, failure, isPending } = useApiForm({
    initial: {
      price: String(ownOffer?.price ?? customerPrice),
      message: isAtCustomerPrice ? t('readyAccept') : (ownOffer?.message ?? ''),
      materials: materialsOf(ownOffer),
      warrantyDays: String(ownOffer?.warrantyDays ?? 0),
    },
    draft,
    send: async (body) =>
      api('POST /api/requests/{id}/offers', {
        params: { id: request.id },
        body: { ...body, termsVersion, voiceNoteId: await voice.upload() },
      }),
    done: t(isAtCustomerPrice ? 'acceptedToast' : 'offerSent'),
    failed: t('offerFailed'),
    onDone() {
      void voice.clear();
      onClose();
    },
    onFailure(error) {
      // Back to the request, to read it again. The draft stays.
      if (hasMovedOn(error) && !refusalOf(error)?.code?.startsWith('cart.')) onClose();
      return false;
    },
  });
  const [price, message, materials] = useWatch({ control: form.control, name: ['price', 'message', 'materials'] });
  form.register('materials');

  return (
    <Dialog
      title={isAtCustomerPrice ? t('acceptTitle', { price: format.pounds(customerPrice) }) : t('yourPrice')}
      onClose={onClose}
    >
      <Form {...props}>
        {!isAtCustomerPrice && (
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
