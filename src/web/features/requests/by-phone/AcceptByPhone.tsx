import { useState } from 'react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { isAboveBudget } from '../../../../contract/rules/callers.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { addressLine } from '../../../../contract/rules/places/address-line.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { fieldsOf, useAddress } from '../../../shared/addresses/address-form.ts';
import { addressValuesOf, knownAddresses, pinAndParts } from '../../../shared/addresses/address-values.ts';
import { AddressFields } from '../../../shared/addresses/AddressFields.tsx';
import { noStairs, useStairs } from '../../../shared/delivery/stairs.ts';
import { PaymentChoices } from '../../../shared/payments/PaymentChoices.tsx';
import { Row } from '../../../ui/Text.tsx';
import { useMaterialsSlot } from '../../jobs/materials/materials-slot.ts';
import { choiceOf, useTicks } from '../../jobs/materials/ticks.ts';
import { InspectionNote } from '../offers/InspectionNote.tsx';
import { isAcceptedWhole, isOfferToInspect } from '../offers/offer-kinds.ts';
import { OfferedTime } from '../offers/OfferedTime.tsx';
import { WholeTerms } from '../offers/WholeTerms.tsx';
import { useOfferTitle } from './offer-title.ts';
import { PhoneMaterials } from './PhoneMaterials.tsx';
import { usePhoneTexts } from './texts.ts';
import { type AnswerProps, useYesForm } from './yes-form.ts';
import { useCallBack, YesSheet } from './YesSheet.tsx';

const names = { street: 'address' } as const;

export function AcceptByPhone({
  caller,
  request,
  onClose,
  ...given
}: AnswerProps & { offer: Offer; onClose: () => void }) {
  const t = usePhoneTexts();
  const format = useFormat();
  const titleOf = useOfferTitle(request);
  // The terms that the clerk has read out. If the worker changes them, the server refuses.
  const [offer] = useState(given.offer);
  const posted = addressValuesOf({ ...request, street: request.address });

  const apiForm = useYesForm({
    name: `accept:${offer.id}:${offer.version}`,
    initial: { paymentMethod: request.paymentMethod ?? 'cash', ...fieldsOf(posted, names), ...noStairs },
    onClose,
    send({ paymentMethod }, options): Promise<unknown> {
      const body = {
        ...choiceOf(ticks, 'cash'),
        ...(!request.address && { address: addressLine(place.value), ...pinAndParts(place.value) }),
        deliverySlot: slot.take(),
        price: offer.price,
        paymentMethod,
        offerVersion: offer.version,
        acceptsOtherTime: offer.isOtherTime,
        calledBackOn: callBack.calledBackOn,
      };
      const params = { userId: caller.id, id: offer.id };
      return api('POST /api/admin/callers/{userId}/offers/{id}/accept', { params, body }, options);
    },
  });
  const place = useAddress(apiForm, { names });
  const stairs = useStairs(apiForm, place.value);
  const ticks = useTicks(`caller:offer-ticks:${request.id}`, request.leftovers.quantities)(offer, stairs.value);
  const hasMaterials = ticks.chosen.length > 0;
  const slot = useMaterialsSlot(hasMaterials, request.city, offer.startsAt);
  const callBack = useCallBack(caller.phone, addUp(offer.price, ticks.total));
  const budget = addUp(request.price, request.couponDiscount);
  const isWhole = isAcceptedWhole(request, offer);
  const isToInspect = isOfferToInspect(request, offer);

  return (
    <YesSheet
      title={titleOf(offer)}
      form={apiForm}
      isRise={isAboveBudget({ budget, price: offer.price, hasMaterials })}
      why={budget === 0 ? t('unbudgeted') : undefined}
      callBack={callBack}
      onClose={onClose}
    >
      <InspectionNote request={request} />
      {isWhole ? <WholeTerms request={request} offer={offer} /> : <OfferedTime offer={offer} />}
      {isWhole && !isToInspect && <p className="text-sm text-muted">{t('noBargaining')}</p>}
      <dl className="empty:hidden">
        {budget > 0 && !isToInspect && <Row label={t('budget')}>{format.pounds(budget)}</Row>}
        {!isWhole && <Row label={t('labour')}>{format.pounds(offer.price)}</Row>}
      </dl>
      <PaymentChoices {...apiForm.field('paymentMethod')} />
      {!request.address && (
        <AddressFields {...place} known={knownAddresses(caller.addresses, posted)} isPlaceFixed isBrief />
      )}
      <PhoneMaterials {...{ ticks, slot, stairs }} />
    </YesSheet>
  );
}
