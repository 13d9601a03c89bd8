import { SendHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { RequestSummary } from '../../../../../contract/api/requests/requests.ts';
import { addDays } from '../../../../../contract/rules/cairo-time.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { api, hasMovedOn, refusalOf } from '../../../../platform/api.ts';
import { useApiForm, useRules } from '../../../../platform/forms.ts';
import { useApi } from '../../../../platform/queries.ts';
import { useAllServices } from '../../../../shared/trades/api.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../../ui/Dialog.tsx';
import { Form } from '../../../../ui/forms/Form.tsx';
import { PriceField } from '../../../../ui/forms/PriceField.tsx';
import { Failure, Notice } from '../../../../ui/Notice.tsx';
import { Loaded } from '../../../../ui/States.tsx';
import { defaultSlot, SlotFields } from '../../../jobs/visits/SlotFields.tsx';
import { projectDaysCall } from '../../calls.ts';
import { slotOf } from '../../offers/OfferTimeFields.tsx';
import { useOfferTexts } from '../../offers/texts.ts';
import { useOfferTimeTexts } from '../../offers/time-texts.ts';
import { isOpen } from './offer-state.ts';
import { useAnswerTexts } from './texts.ts';

const INSPECTION_MINUTES = 60;

interface Props {
  request: RequestSummary;
  onClose: () => void;
}

/** Makes, changes or renews an offer to inspect a project. */
export function InspectSheet({ request, onClose }: Props) {
  const t = useAnswerTexts();
  const trades = useAllServices();
  const days = useApi(...projectDaysCall);
  return (
    <Dialog title={t('offerToInspect')} onClose={onClose}>
      <Loaded query={days.isLoading ? { ...trades, data: undefined } : trades}>
        {(all) => (
          <InspectForm
            request={request}
            usualFee={all.find(({ id }) => id === request.serviceId)?.inspectionFee}
            takenDays={days.data?.takenDays ?? []}
            onClose={onClose}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

/** Tomorrow afternoon, or else the first day after it that has no firm work. */
function firstFreeSlot(takenDays: string[]) {
  const slot = defaultSlot();
  while (takenDays.includes(slot.serviceDate)) slot.serviceDate = addDays(slot.serviceDate, 1);
  return slot;
}

interface FormProps extends Props {
  usualFee: number | undefined;
  takenDays: string[];
}

function InspectForm({ request, usualFee, takenDays, onClose }: FormProps) {
  const t = useAnswerTexts();
  const offerTexts = useOfferTexts();
  const timeTexts = useOfferTimeTexts();
  const rules = useRules();
  const format = useFormat();
  // As they were when the sheet opened, so that nothing which has changed since is replaced unseen.
  const [{ id, termsVersion, ownOffer }] = useState(request);
  const earlier = ownOffer && isOpen(ownOffer) ? ownOffer : undefined;

  const { form, field, set, errorOf, props, failure, isPending } = useApiForm({
    draft: earlier ? undefined : `inspection:${id}`,
    initial: {
      price: String(earlier?.price ?? usualFee ?? ''),
      ...(earlier && !earlier.needsNewTime ? slotOf(earlier.startsAt) : firstFreeSlot(takenDays)),
    },
    send: (terms) =>
      api('POST /api/requests/{id}/offers', {
        params: { id },
        body: {
          ...terms,
          isInspection: true,
          minutes: earlier?.minutes ?? INSPECTION_MINUTES,
          message: earlier?.message,
          voiceNoteId: earlier?.voiceNote?.id,
          termsVersion,
          seen: { id: earlier?.id ?? null, version: earlier?.version ?? null },
        },
      }),
    done: t('sent'),
    failed: offerTexts('offerFailed'),
    onDone: onClose,
    onFailure(error) {
      if (hasMovedOn(error) && refusalOf(error)?.code !== 'offer.workerBusy') onClose();
      return false;
    },
  });
  const [price, serviceDate, preferredTime] = useWatch({
    control: form.control,
    name: ['price', 'serviceDate', 'preferredTime'],
  });
  for (const name of ['serviceDate', 'preferredTime'] as const) form.register(name);

  return (
    <Form {...props} className="gap-3!">
      <p className="-mb-1.5 text-sm font-bold">{timeTexts('when')}</p>
      <SlotFields slot={{ serviceDate, preferredTime }} errorOf={errorOf} set={set} />
      {takenDays.includes(serviceDate) && (
        <Notice tone="waiting">
          {t('dayHasWork', { day: format.weekdayAndDate(firstFreeSlot(takenDays).serviceDate) })}
        </Notice>
      )}
      <PriceField
        label={t('fee')}
        hasKeypad
        step={10}
        typed={price}
        onStep={(next) => set('price', next)}
        {...field('price', rules.price())}
      />
      <Failure>{failure}</Failure>
      <SheetFoot>
        <Button type="submit" onwardIcon={SendHorizontal} isBusy={isPending}>
          {t('send')}
        </Button>
      </SheetFoot>
    </Form>
  );
}
