import { ArrowRight, MapPin, Megaphone, ShieldCheck, StickyNote, Tag } from 'lucide-react';
import { useState } from 'react';
import type { BookingQuote } from '../../../../contract/api/requests/menu-jobs.ts';
import type { Worker } from '../../../../contract/api/workers/workers.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { writeMenuChoice } from '../../../../contract/rules/menu/menu-choice.ts';
import { describeItems } from '../../../../contract/rules/menu/menu-jobs.ts';
import { paths, withQuery } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLang } from '../../../i18n/language.ts';
import { useRules } from '../../../platform/forms.ts';
import { later } from '../../../platform/later.tsx';
import { NotSentYet, SendingTask } from '../../../shared/accounts/SendingTask.tsx';
import type { AddressControl } from '../../../shared/addresses/address-form.ts';
import { addressPartNames, type AddressValues, knownAddresses } from '../../../shared/addresses/address-values.ts';
import { AddressFields } from '../../../shared/addresses/AddressFields.tsx';
import { AddressText } from '../../../shared/addresses/AddressText.tsx';
import { CouponRow } from '../../../shared/coupons/CouponRow.tsx';
import { StairsQuestion } from '../../../shared/delivery/StairsQuestion.tsx';
import { PaymentChoices } from '../../../shared/payments/PaymentChoices.tsx';
import { useDistrict } from '../../../shared/places/api.ts';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { WorkerLine } from '../../../shared/workers/WorkerLine.tsx';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Step } from '../../../ui/forms/Step.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { ActionBar } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { Fact, Row } from '../../../ui/Text.tsx';
import { useTermsTexts } from '../../jobs/bill/terms-texts.ts';
import { BookedItems } from '../../jobs/BookedItems.tsx';
import { MaterialTicks } from '../../jobs/materials/MaterialTicks.tsx';
import { OrderMethod } from '../../jobs/materials/OrderMethod.tsx';
import { ContactFields } from '../form/ContactFields.tsx';
import { type BookingFormProps, useBookingForm } from './booking-form.ts';
import { useBookingTexts } from './texts.ts';
import { TimeChoices } from './TimeChoices.tsx';
import { WorkerChoices } from './WorkerChoices.tsx';

const CouponField = later(async () => (await import('../../../shared/coupons/CouponField.tsx')).CouponField, {
  meanwhile: <div className="h-12" />,
});
const MaterialsSlot = later(async () => (await import('../../jobs/materials/MaterialsSlot.tsx')).MaterialsSlot);
const LateMaterials = later(async () => (await import('../../jobs/materials/MaterialsSlot.tsx')).LateMaterials, {
  showsFailure: false,
});

export function BookingForm({ worker, ...given }: Omit<BookingFormProps, 'namedWorkerId'> & { worker?: Worker }) {
  const { items, toSend, profile, book, again } = given;
  const t = useBookingTexts();
  const termsTexts = useTermsTexts();
  const format = useFormat();
  const lang = useLang();
  const rules = useRules();
  const booking = useBookingForm({ ...given, namedWorkerId: worker?.id });
  const { field, set, errorOf, values, address, quote, ticks, total, startsAt } = booking;
  const trade = useServiceOf()(quote.serviceId);
  const { districtId } = address.value;
  const isOrdering = ticks.chosen.length > 0;
  const chosen = { items: writeMenuChoice(items) };

  const everyWorker = worker && (
    <ButtonLink variant="tint" to={again?.withAnyone ?? withQuery(paths.book, chosen)} replace>
      {t('anyWorker')}
    </ButtonLink>
  );
  const description = describeItems(lang, quote.items);
  const toOffers = (
    <ButtonLink
      icon={Megaphone}
      to={again?.asRequest ?? withQuery(paths.newRequest, { service: trade.slug, districtId, description })}
    >
      {t('askForOffers')}
    </ButtonLink>
  );
  const otherWays = (
    <>
      {everyWorker}
      <p className="text-sm text-muted">{t('noTimesHow')}</p>
      {toOffers}
    </>
  );

  return (
    <Form {...booking.props} className="flex-1 gap-5!">
      {toSend.task && <SendingTask>{t('booking')}</SendingTask>}
      {toSend.stopped && (
        <NotSentYet>
          {booking.isPriced && toSend.stopped.amount !== total
            ? t('totalChanged', { before: format.pounds(toSend.stopped.amount), now: format.pounds(total) })
            : undefined}
        </NotSentYet>
      )}
      {booking.callToEnd.choice}
      <Address address={address} known={knownAddresses(book)} />

      {districtId ? (
        <Loaded query={booking.times}>
          {(slots) => (
            <TimeChoices
              days={booking.days}
              slots={slots}
              value={startsAt}
              onChange={booking.chooseTime}
              error={booking.nextTimes ? undefined : errorOf('startsAt')}
              nextTimes={booking.nextTimes}
              workerName={worker && firstName(worker.name)}
              otherWays={otherWays}
            />
          )}
        </Loaded>
      ) : (
        <Notice tone="info">{t('districtFirst')}</Notice>
      )}

      {Boolean(booking.times.data?.length) && (
        <Step number={3} title={t('worker')}>
          {worker ? (
            <div className="flex flex-col gap-3 card p-3">
              <WorkerLine worker={worker} />
              {everyWorker}
            </div>
          ) : (
            <WorkerChoices
              workers={booking.workers}
              hasTime={startsAt !== ''}
              value={values.workerId}
              onChange={(workerId) => set('workerId', workerId)}
              error={errorOf('workerId') ?? (booking.isWorkerFree ? undefined : t('workerGone'))}
            />
          )}
        </Step>
      )}

      <Work
        quote={quote}
        menuPath={withQuery(paths.menu(quote.serviceId), {
          ...chosen,
          workerId: worker?.id,
          districtId: again && districtId,
        })}
      />
      {ticks.lines.length > 0 && (
        // These start unticked, so a struck price would read as a part that cannot be had.
        <div className="card p-1 *:bg-transparent **:no-underline!">
          <MaterialTicks ticks={ticks} />
        </div>
      )}
      {isOrdering && <MaterialsSlot {...booking.slot} />}
      <StairsQuestion stairs={booking.stairs} load={ticks.fee} />
      <PaymentChoices
        label={isOrdering ? termsTexts('payWorker') : undefined}
        {...field('paymentMethod', rules.required)}
      />
      {isOrdering && <OrderMethod {...field('orderPaymentMethod')} />}
      <CouponField {...booking.coupon} />

      <div className="flex flex-col gap-3">
        {/* The last step asks a guest for these. */}
        {profile && <ContactFields values={values} field={field} />}
        <Disclosure icon={StickyNote} title={t('notes')} summary={values.notes}>
          <TextArea label={t('notes')} isLabelHidden rows={2} {...field('notes')} />
        </Disclosure>
      </div>

      <Failure>{booking.failure}</Failure>
      {booking.isAtLimit && (
        <div className="-mt-2 grid grid-cols-2 gap-2">
          <ButtonLink variant="outline" to={paths.ownRequests}>
            {t('seeBookings')}
          </ButtonLink>
          {toOffers}
        </div>
      )}
      <ActionBar
        className={booking.times.data?.length === 0 ? 'hidden!' : 'md:*:max-w-none!'}
        note={
          isOrdering && (
            <>
              {t('withParts', { labour: format.pounds(quote.total), parts: format.pounds(ticks.total) })}
              <LateMaterials {...booking.slot} />
            </>
          )
        }
      >
        <Button type="submit" variant="main" onwardIcon={ArrowRight} isBusy={booking.isPending} className="text-base!">
          <span className="me-auto text-start">
            {startsAt ? t('bookAt', { when: format.shortAppointment(startsAt) }) : t('book')}
          </span>{' '}
          <span className="whitespace-nowrap">{format.pounds(total)}</span>
        </Button>
      </ActionBar>
    </Form>
  );
}

/** An address that is already whole takes one line, until the customer wants another. */
function Address({ address, known }: { address: AddressControl; known: AddressValues[] }) {
  const t = useBookingTexts();
  const district = useDistrict(address.value.districtId);
  const [isOpen, setOpen] = useState(!address.value.districtId || !address.value.street);
  if (!isOpen && addressPartNames.some(address.errorOf)) setOpen(true);
  if (isOpen) return <AddressFields {...address} known={known} isBrief streetHint={t('streetHint')} />;
  return (
    <div className="flex items-center gap-2.5 rounded-panel bg-sand-100 py-1 ps-4 pe-1 text-sm">
      <MapPin size={20} className="text-petrol-700" />
      <AddressText address={{ ...address.value, area: district?.name ?? address.value.area }} />
      <Button variant="quiet" aria-label={t('changeAddress')} onClick={() => setOpen(true)} className="rounded-panel!">
        {t('change')}
      </Button>
    </div>
  );
}

function Work({ quote, menuPath }: { quote: BookingQuote; menuPath: string }) {
  const t = useBookingTexts();
  const termsTexts = useTermsTexts();
  const format = useFormat();
  return (
    <section className="flex flex-col gap-2 card p-3">
      <div className="-my-2 -me-2 flex items-center justify-between">
        <h2>{t('yourJob')}</h2>
        <ButtonLink variant="quiet" aria-label={t('changeItems')} to={menuPath} className="text-sm">
          {t('change')}
        </ButtonLink>
      </div>
      <BookedItems items={quote.items} serviceId={quote.serviceId} />
      {quote.couponDiscount > 0 && (
        <dl className="flex flex-col gap-1 border-t pt-2">
          <CouponRow code={quote.coupon?.code} discount={quote.couponDiscount} />
          <Row label={t('youPayWorker')}>{format.pounds(quote.total)}</Row>
        </dl>
      )}
      <Fact icon={Tag}>{t('fixedPrice')}</Fact>
      {quote.warrantyDays > 0 && (
        <Fact icon={ShieldCheck}>
          {termsTexts('warrantyOf', { days: termsTexts('days', { count: quote.warrantyDays }) })}
        </Fact>
      )}
    </section>
  );
}
