import { Check, MapPin, ShieldCheck, ShieldOff } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { AddressBook } from '../../../../contract/api/addresses/addresses.ts';
import type { Material } from '../../../../contract/api/jobs/materials.ts';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { addressLine } from '../../../../contract/rules/places/address-line.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { addUp, parsePounds } from '../../../../contract/rules/money.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api, refusalOf } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { readDraft } from '../../../platform/storage/drafts.ts';
import { addressIn, fieldsOf, useAddress } from '../../../shared/addresses/address-form.ts';
import { addressValuesOf, knownAddresses, pinAndParts } from '../../../shared/addresses/address-values.ts';
import { AddressFields } from '../../../shared/addresses/AddressFields.tsx';
import { noStairs, useStairs } from '../../../shared/delivery/stairs.ts';
import { StairsQuestion } from '../../../shared/delivery/StairsQuestion.tsx';
import { PaymentChoices } from '../../../shared/payments/PaymentChoices.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { FieldError } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { PriceField } from '../../../ui/forms/PriceField.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { Fact, Money, Row, UserText } from '../../../ui/Text.tsx';
import { toast } from '../../../ui/toasts.ts';
import { useBillTexts } from '../../jobs/bill/texts.ts';
import { useMaterialsSlot } from '../../jobs/materials/materials-slot.ts';
import { LateMaterials, MaterialsSlot } from '../../jobs/materials/MaterialsSlot.tsx';
import { MaterialTicks } from '../../jobs/materials/MaterialTicks.tsx';
import { OrderMethod, useGoToPay } from '../../jobs/materials/OrderMethod.tsx';
import { choiceOf, type Ticks } from '../../jobs/materials/ticks.ts';
import { shown } from '../../jobs/shown.ts';
import { AskForNewQuote } from '../projects/AskForNewQuote.tsx';
import { Exclusions } from '../projects/Exclusions.tsx';
import { useProjectTexts } from '../projects/texts.ts';
import { useRequestTexts } from '../texts.ts';
import type { AcceptProps } from './choosing-props.ts';
import { EarlierOrders, earlierOrdersOf, keepsAddress } from './EarlierOrders.tsx';
import { InspectionNote } from './InspectionNote.tsx';
import { isAcceptedWhole, isOfferToInspect } from './offer-kinds.ts';
import { OfferedTime } from './OfferedTime.tsx';
import { useOfferTexts } from './texts.ts';
import { useOfferTimeTexts } from './time-texts.ts';
import { WholeTerms } from './WholeTerms.tsx';

interface Props extends AcceptProps {
  book: AddressBook;
  onClose: () => void;
}

type Door = Pick<ServiceRequest, 'address' | 'lat' | 'long'>;

const names = { street: 'address' } as const;

export function AcceptSheet({ request, offer: tapped, ticksOf, chat, book, onClose }: Props) {
  const t = useOfferTexts();
  const shared = useRequestTexts();
  const common = useControlTexts();
  const format = useFormat();
  const billTexts = useBillTexts();
  const timeTexts = useOfferTimeTexts();
  const projectTexts = useProjectTexts();
  const rules = useRules();
  const goToPay = useGoToPay();
  // The terms, prices and stock that the customer is looking at. Newer ones replace them only with a message.
  const [offer, setOffer] = useState(tapped);
  const isWhole = isAcceptedWhole(request, offer);
  const isToInspect = isOfferToInspect(request, offer);
  const [seenAddress, setSeenAddress] = useState<Door>({
    address: request.address,
    lat: request.lat,
    long: request.long,
  });
  const warrantyOf = ({ warrantyDays: count }: Offer) => billTexts('days', { count });
  // With the latest event in its name, nothing is left over from an earlier booking of this same offer.
  const draft = `accept:${offer.id}:${offer.version}:${request.timeline.at(-1)?.id}`;

  const posted = addressValuesOf({ ...request, street: request.address });
  const known = knownAddresses(book, posted);
  const { districtId, city, area } = posted;
  // A street or a pin that is there already must not be mixed with the parts of a saved address.
  const isBlank = !request.address && !posted.lat && !('address' in readDraft(draft));
  const start = (isBlank && known[0]) || posted;

  const apiForm = useApiForm({
    initial: {
      price: String(offer.price),
      paymentMethod: request.paymentMethod ?? 'cash',
      orderPaymentMethod: 'cash',
      ...fieldsOf({ ...start, districtId, city, area }, names),
      ...noStairs,
      // Nothing is preselected: the question may be out of view, and an unanswered one is scrolled to.
      earlierOrdersTo: '',
      meansHigher: false,
    },
    draft,
    send({ price, paymentMethod, orderPaymentMethod, earlierOrdersTo: destination, ...fields }) {
      const to = addressValuesOf(addressIn(fields, names));
      const terms = {
        price: isWhole ? offer.price : price,
        paymentMethod,
        orderPaymentMethod,
        address: addressLine(to),
        ...pinAndParts(to),
      };
      return sendOnce(draft, (idempotencyKey) =>
        api(
          'POST /api/offers/{id}/accept',
          {
            params: { id: offer.id },
            body: {
              ...terms,
              ...choiceOf(ticks, terms.orderPaymentMethod),
              deliverySlot: slot.take(),
              offerVersion: offer.version,
              acceptsOtherTime: offer.isOtherTime,
              seen: seenAddress,
              keepOrderAddress:
                !isToInspect && earlierOrdersOf(request, terms.address).needsAnswer
                  ? keepsAddress[destination]
                  : undefined,
            },
          },
          { idempotencyKey },
        ),
      );
    },
    failed: t('acceptFailed'),
    onDone(booked) {
      const { priceConfirmed } = shown(booked);
      toast(isToInspect ? projectTexts('inspectionBooked') : t(priceConfirmed ? 'bookedToast' : 'lowerSent'));
      if (isToInspect) onClose();
      if (isOrdering) goToPay(booked);
    },
    onFailure(error) {
      const refusal = refusalOf(error);
      if (refusal?.code === 'offer.changed') showChange(refusal.data as Offer);
      else if (refusal?.code === 'edit.conflict') showAddress(refusal.data as Partial<Door>);
      else if (refusal?.statusCode === 409) void readShopAgain();
      return refusal?.code === 'offer.changed' || refusal?.code === 'edit.conflict';
    },
  });
  const { form, field, set, errorOf, props, failure, setFailure, isPending } = apiForm;
  const place = useAddress(apiForm, { names, draft, whenEmpty: common('fillAllFields') });
  const address = addressLine(place.value);
  const stairs = useStairs(apiForm, place.value);
  const ticks: Ticks = ticksOf(offer, stairs.value);
  const isOrdering = ticks.chosen.length > 0;
  const slot = useMaterialsSlot(isOrdering, request.city, offer.startsAt);

  function showChange(changed: Offer): void {
    const linesOf = ({ materials }: Offer) =>
      materials.map(({ productId, quantity }) => `${productId}×${quantity}`).join();
    const isNew = ({ productId }: Material) => !offer.materials.some((line) => line.productId === productId);
    ticks.set(changed.materials.filter(isNew), false);
    setOffer(changed);
    form.setValue('price', String(changed.price));
    const isNowToInspect = isOfferToInspect(request, changed);
    const price = { price: format.pounds(changed.price) };
    const words = [
      t('offerChanged'),
      isNowToInspect !== isToInspect && projectTexts(isNowToInspect ? 'becameInspection' : 'becameQuote'),
      changed.price !== offer.price && (isNowToInspect ? projectTexts('feeNow', price) : billTexts('labourNow', price)),
      ...(['items', 'stages', 'exclusions'] as const).map(
        (part) => JSON.stringify(changed[part]) !== JSON.stringify(offer[part]) && projectTexts(`${part}Changed`),
      ),
      changed.warrantyDays !== offer.warrantyDays &&
        billTexts(changed.warrantyDays > 0 ? 'warrantyNow' : 'noWarrantyNow', { days: warrantyOf(changed) }),
      changed.startsAt !== offer.startsAt && timeTexts('timeNow', { when: format.appointment(changed.startsAt) }),
      linesOf(changed) !== linesOf(offer) && billTexts('materialsChanged'),
      t('confirmAgain'),
    ];
    setFailure(words.filter(Boolean).join(' '));
  }

  function showAddress(changed: Partial<Door>): void {
    const door = { ...seenAddress, ...changed };
    setSeenAddress(door);
    place.onChange(addressValuesOf({ ...request, ...door, street: door.address }));
    setFailure(`${t('addressChanged')} ${t('confirmAgain')}`);
  }

  /** After a refusal about a price or a shortage. If this fails, the next try is refused in the same way. */
  async function readShopAgain(): Promise<void> {
    const offers = await api('GET /api/requests/{id}/offers', { params: { id: request.id } }).catch(() => []);
    setOffer((seen) => offers.find(({ id, version }) => id === seen.id && version === seen.version) ?? seen);
  }

  const typed = useWatch({ control: form.control, name: 'price' });
  const earlierOrders = earlierOrdersOf(request, address);
  // An inspection leaves the orders of an earlier booking as they are.
  const asksAboutOrders = earlierOrders.needsAnswer && !isToInspect;
  const orderedTotal = isToInspect ? 0 : request.leftovers.orderedTotal;
  const customerPrice = isWhole ? offer.price : (parsePounds(typed) ?? offer.price);
  const difference = customerPrice - offer.price;
  const workerPrice = { price: format.pounds(offer.price) };
  const meansHigher = form.register('meansHigher', {
    validate: (isTicked) => difference <= 0 || isTicked || t('higherUnchecked'),
  });
  const earlierOrdersTo = field('earlierOrdersTo', rules.filledUnless(!asksAboutOrders, t('chooseOne')));
  // The tick confirms one price, so a new price needs a new tick.
  const untick = () => set('meansHigher', false);
  const filled = rules.filled(common('fillAllFields'));
  const priceRule = isWhole ? { validate: () => true } : rules.price(common('fillAllFields'));
  const priceField = field('price', { ...priceRule, onChange: untick });
  const name = firstName(offer.worker.name);

  return (
    <Dialog
      title={isToInspect ? projectTexts('inspectionTitle', { name }) : t('bookTitle', { name })}
      onClose={onClose}
    >
      <Form {...props}>
        {offer.message && (
          <p className="line-clamp-4 text-muted">
            <UserText>{offer.message}</UserText>
          </p>
        )}
        <InspectionNote request={request} />
        {!isWhole && <OfferedTime offer={offer} />}
        <Failure>{failure}</Failure>
        {isWhole ? (
          <WholeTerms request={request} offer={offer} />
        ) : (
          <>
            <PriceField
              label={t('price')}
              typed={typed}
              onStep={(price) => {
                untick();
                set('price', price);
              }}
              {...priceField}
            />
            {/* One height for all three, or the sheet would move the stepper from under the finger. */}
            <div className="grid min-h-16 *:justify-center">
              {difference === 0 && <Notice tone="success">{t('sameNote')}</Notice>}
              {difference < 0 && <Notice tone="waiting">{t('lowerNote', workerPrice)}</Notice>}
              {difference > 0 && (
                <div className="flex flex-col rounded-card bg-amber-100 px-3 py-1 text-sm font-bold">
                  <Checkbox {...meansHigher}>
                    {t('higherCheck', { ...workerPrice, typed: format.pounds(customerPrice) })}
                  </Checkbox>
                  <FieldError>{errorOf('meansHigher')}</FieldError>
                </div>
              )}
            </div>
            <Exclusions exclusions={offer.exclusions} />
          </>
        )}
        {!isToInspect && (
          <Fact icon={offer.warrantyDays > 0 ? ShieldCheck : ShieldOff}>
            <b className="text-ink">
              {offer.warrantyDays > 0 ? billTexts('warrantyOf', { days: warrantyOf(offer) }) : billTexts('noWarranty')}
            </b>
          </Fact>
        )}
        {isWhole && !isToInspect && <AskForNewQuote chat={chat} />}
        <PaymentChoices label={isOrdering ? billTexts('payWorker') : undefined} {...field('paymentMethod', filled)} />
        <MaterialTicks ticks={ticks} />
        <MaterialsSlot {...slot} />
        {isOrdering && <OrderMethod {...field('orderPaymentMethod')} />}
        <AddressFields {...place} known={known} isPlaceFixed streetHint={shared('addressHint')} />
        <StairsQuestion stairs={stairs} load={ticks.fee} />
        {asksAboutOrders && <EarlierOrders orders={earlierOrders} {...earlierOrdersTo} />}
        {offer.hasClash && offer.stages.length === 0 && <Notice tone="danger">{t('workerClash')}</Notice>}
        <SheetFoot>
          {/* The address field may be out of view, and nobody should book an address unseen. */}
          <Fact icon={MapPin}>
            <UserText className="line-clamp-2">
              {format.list([address || t('noAddressYet'), format.place(request)])}
            </UserText>
          </Fact>
          {(isOrdering || orderedTotal > 0) && (
            <dl>
              {orderedTotal > 0 && <Row label={t('orderedEarlier')}>{format.pounds(orderedTotal)}</Row>}
              <Row label={billTexts('withMaterials')}>
                <Money amount={addUp(customerPrice, ticks.total, orderedTotal)} className="text-2xl" />
              </Row>
            </dl>
          )}
          <LateMaterials {...slot} />
          {isOrdering && difference < 0 && <p className="text-sm text-muted">{billTexts('shipsOnceAgreed')}</p>}
          <Button type="submit" icon={Check} isBusy={isPending}>
            {isToInspect ? projectTexts('confirmInspection') : t(difference < 0 ? 'sendLowerPrice' : 'confirmBooking')}
          </Button>
        </SheetFoot>
      </Form>
    </Dialog>
  );
}
