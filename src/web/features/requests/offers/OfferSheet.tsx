import { SendHorizontal } from 'lucide-react';
import { useState } from 'react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { editableOffer } from '../../../../contract/rules/editable.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useDuration } from '../../../i18n/duration.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api, hasMovedOn, refusalOf } from '../../../platform/api.ts';
import { useEditForm } from '../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../platform/forms.ts';
import { MaterialsField } from '../../../shared/shop/materials/MaterialsField.tsx';
import type { Picked } from '../../../shared/shop/materials/PickedQuantity.tsx';
import { useNoteLabel } from '../../../shared/voice/note-label.ts';
import { useVoiceDraft, type VoiceDraft } from '../../../shared/voice/voice-draft.ts';
import { VoiceField } from '../../../shared/voice/VoiceField.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Phrases } from '../../../ui/forms/Choice.tsx';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { PriceField } from '../../../ui/forms/PriceField.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { useBillTexts } from '../../jobs/bill/texts.ts';
import { PriceGuide } from '../../jobs/PriceGuide.tsx';
import { WarrantyChoices } from '../../jobs/warranty/WarrantyChoices.tsx';
import { useOffers } from '../api.ts';
import { InspectionNote } from './InspectionNote.tsx';
import { nextDayOf, OfferTimeFields, slotOf } from './OfferTimeFields.tsx';
import { useOfferTexts } from './texts.ts';
import { useOfferTimeTexts } from './time-texts.ts';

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

const editable = (offer: Offer) => ({
  ...editableOffer({
    ...offer,
    voiceNoteId: offer.voiceNote?.id ?? null,
    startsAt: offer.isOtherTime ? new Date(offer.startsAt) : null,
  }),
  offer,
});

function valuesOf({ price, message, warrantyDays, voiceNoteId, offer, ...time }: ReturnType<typeof editable>) {
  return {
    price: String(price),
    message,
    voiceNoteId: String(voiceNoteId ?? ''),
    materials: offer.materials as Picked[],
    warrantyDays: String(warrantyDays),
    serviceDate: time.serviceDate,
    preferredTime: time.preferredTime,
    minutes: String(time.minutes),
  };
}

function Sheet({ request, ownOffer, isAtCustomerPrice, onClose }: Props & { ownOffer?: Offer }) {
  const t = useOfferTexts();
  const common = useControlTexts();
  const billTexts = useBillTexts();
  const timeTexts = useOfferTimeTexts();
  const duration = useDuration();
  const noteLabel = useNoteLabel();
  const priceLabel = t(request.isInspection ? 'yourFee' : 'yourPrice');
  const format = useFormat();
  const rules = useRules();
  // As they were when the sheet opened, since the customer may edit the request meanwhile.
  const [{ price: customerPrice, termsVersion, ownOffer: seenOffer, startsAt, isTimeTaken }] = useState(request);
  const [needsNewTime] = useState(
    ownOffer?.status === 'pending' ? ownOffer.needsNewTime : isTimeTaken && !ownOffer?.isOtherTime,
  );
  const [wasForOtherWork] = useState(ownOffer && request.ownOffer?.isInspection === !request.isInspection);
  // These names are in users' storage, so they stay.
  const draft = `offer:${request.id}:${isAtCustomerPrice ? 'hers' : 'his'}`;

  async function send(terms: ReturnType<typeof valuesOf>, seen: Record<string, unknown>) {
    // The customer's time is sent by name, so that it is refused if the worker is not free then.
    const slot = terms.serviceDate || terms.preferredTime ? {} : slotOf(startsAt);
    const body = { ...terms, ...slot, termsVersion, voiceNoteId: await voice.upload(), seen };
    return editable(await api('POST /api/requests/{id}/offers', { params: { id: request.id }, body }));
  }

  const { form, field, set, offer, errorOf, values, unsaved, props, failure, isPending } = useEditForm({
    draft,
    stored: ownOffer && editable(ownOffer),
    // A fee for an inspection must not pass for the price of a repair, nor the reverse.
    valuesOf: (stored) => ({ ...valuesOf(stored), ...(wasForOtherWork && { price: '' }) }),
    prepare: (): Promise<void> => voice.recorder.finish(),
    // An offer is sent whole, since sending also renews it. So all of it must be as the worker saw it.
    save: ({ seen }, { offer: _offer, ...stored }, terms) => send(terms, { ...stored, ...seen }),
    adding: {
      initial: {
        price: String(customerPrice),
        message: isAtCustomerPrice ? t('readyAccept') : '',
        voiceNoteId: '',
        materials: [],
        warrantyDays: '0',
        ...(isTimeTaken ? nextDayOf(startsAt) : { serviceDate: '', preferredTime: '' }),
        minutes: String(limits.usualVisitMinutes),
      },
      send: (terms) => send(terms, { id: seenOffer?.id ?? null, version: seenOffer?.version ?? null }),
    },
    done: t(isAtCustomerPrice ? 'acceptedToast' : 'offerSent'),
    failed: t('offerFailed'),
    onDone() {
      void voice.clear();
      onClose();
    },
    onFailure(error) {
      // Back to the request, to read it again. The draft stays.
      const code = refusalOf(error)?.code ?? '';
      const isMendedHere =
        code.startsWith('cart.') || code === 'offer.workerBusy' || (code === 'edit.conflict' && ownOffer);
      if (hasMovedOn(error) && !isMendedHere) onClose();
      return false;
    },
  });
  const voice: VoiceDraft = useVoiceDraft(
    draft,
    ownOffer && {
      stored: ownOffer.voiceNote,
      read: () => form.getValues('voiceNoteId'),
      set: (value) => set('voiceNoteId', value),
      offer: (value) => offer('voiceNoteId', () => value),
    },
  );
  const { price, message, materials } = values;
  for (const name of ['materials', 'serviceDate', 'preferredTime', 'minutes'] as const) form.register(name);
  const timeFields = (
    <OfferTimeFields time={values} customerTime={startsAt} needsNewTime={needsNewTime} errorOf={errorOf} set={set} />
  );

  return (
    <Dialog
      title={isAtCustomerPrice ? t('acceptTitle', { price: format.pounds(customerPrice) }) : priceLabel}
      onClose={onClose}
    >
      <Form {...props}>
        <EditNotice
          unsaved={unsaved}
          labels={{
            price: priceLabel,
            message: t('message'),
            voiceNoteId: noteLabel,
            materials: [
              billTexts('materials'),
              (lines) =>
                format.list(lines.map(({ name, quantity, note }) => `${name} × ${quantity} ${note ?? ''}`.trim())),
            ],
            warrantyDays: [
              billTexts('warranty'),
              (days) => (days === '0' ? billTexts('noWarranty') : billTexts('days', { count: Number(days) })),
            ],
            serviceDate: [timeTexts('day'), (day) => (day ? format.date(day) : timeTexts('customerTime'))],
            preferredTime: [timeTexts('hour'), (time) => (time ? format.timeOfDay(time) : timeTexts('customerTime'))],
            minutes: [timeTexts('length'), (minutes) => duration(Number(minutes))],
          }}
        />
        {wasForOtherWork && (
          <Notice tone="waiting" title={t(request.isInspection ? 'becameInspection' : 'becameRepair')} />
        )}
        <InspectionNote request={request} />
        {needsNewTime && timeFields}
        {!isAtCustomerPrice && (
          <>
            <PriceField
              label={priceLabel}
              isLabelHidden
              hasKeypad
              typed={price}
              onStep={(next) => set('price', next)}
              {...field('price', rules.price())}
            />
            {!request.isInspection && <PriceGuide serviceId={request.serviceId} city={request.city} />}
            <Phrases
              label={t('readyMessages')}
              phrases={[t('readyTools'), t(request.isInspection ? 'readyInspection' : 'readyLabourOnly')]}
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
          errorAt={(index) => errorOf(`materials.${index}.quantity`)}
          hasNotes
          onChange={(picked) => set('materials', picked)}
        />
        {!needsNewTime && timeFields}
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
