import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useLocation, useNavigate } from 'react-router';
import type { Slot } from '../../../../contract/api/calendar/slots.ts';
import type { District } from '../../../../contract/api/places/districts.ts';
import type { BookingQuote } from '../../../../contract/api/requests/menu-jobs.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { findCity } from '../../../../contract/rules/governorates.ts';
import { addressLine } from '../../../../contract/rules/places/address-line.ts';
import { type ChosenItem, writeMenuChoice } from '../../../../contract/rules/menu/menu-choice.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { api, hasMovedOn, refusalOf } from '../../../platform/api.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { rereadAll, useApi } from '../../../platform/queries.ts';
import { guestDraftOf } from '../../../shared/accounts/guest-drafts.ts';
import { type TaskToSend, useGuestForm } from '../../../shared/accounts/task-to-send.ts';
import type { BookingTask } from '../../../shared/accounts/waiting-task.ts';
import { useAddress } from '../../../shared/addresses/address-form.ts';
import { pinAndParts, taskPlaceOf } from '../../../shared/addresses/address-values.ts';
import type { OwnDetails } from '../../../shared/addresses/WithOwnDetails.tsx';
import { useChosenCoupon } from '../../../shared/coupons/chosen-coupon.ts';
import { useStairs } from '../../../shared/delivery/stairs.ts';
import { keepChosenDistrict } from '../../../shared/places/chosen-district.ts';
import { useExplain } from '../../../ui/explain.ts';
import { useMaterialsSlot } from '../../jobs/materials/materials-slot.ts';
import { useGoToPay } from '../../jobs/materials/OrderMethod.tsx';
import { choiceOf, ticksAmong } from '../../jobs/materials/ticks.ts';
import { shown } from '../../jobs/shown.ts';
import { useCallToEnd } from '../urgent/call-to-end.tsx';
import {
  addressNames,
  addressPicked,
  type BookingValues,
  freshChoices,
  initialValues,
  withUnanswered,
} from './booking-values.ts';
import { useBookingTexts } from './texts.ts';
import { hasTime, nextTimesOf, TIMES_REFRESH_MS, timesAfterLost, useDaysShown } from './time-choice.ts';

export const BOOKING_DRAFT = 'request:booking';

export interface BookingFormProps extends OwnDetails {
  items: ChosenItem[];
  /** The worker whose profile the customer came from. */
  namedWorkerId?: string;
  /** The district whose prices the menu showed, unless that was the customer's own address. */
  picked?: District;
  /** At the usual prices, until those of the address are known. */
  usualQuote: BookingQuote;
  toSend: TaskToSend<BookingTask>;
  /** For a job that is booked again. It has a draft of its own, and its other ways to book stay filled in. */
  again?: { draft: string; filled: Partial<BookingValues>; withAnyone: string; asRequest: string };
}

/** The state of the booking page. A guest's "Book" holds the time, and the job is booked once the guest has logged in. */
export function useBookingForm(given: BookingFormProps) {
  const { items, namedWorkerId, picked, usualQuote, toSend, profile, again } = given;
  const t = useBookingTexts();
  const explain = useExplain();
  const navigate = useNavigate();
  const goToPay = useGoToPay();
  const { pathname, search } = useLocation();
  const draft = again?.draft ?? (profile ? BOOKING_DRAFT : guestDraftOf(BOOKING_DRAFT));
  const callToEnd = useCallToEnd(usualQuote.serviceId);
  const [offered, setOffered] = useState<Slot[]>();
  const [isAtLimit, setAtLimit] = useState(false);
  const [initial] = useState(() => ({ ...initialValues(draft, given), ...again?.filled }));
  const [opening] = useState(() => ({
    ...freshChoices(draft, usualQuote.serviceId, search),
    ...addressPicked(draft, given, picked),
  }));

  function send(sent: BookingValues): Promise<ServiceRequest> {
    const { startsAt, paymentMethod, userName, phone, notes, hold, couponCode } = sent;
    const body = {
      items,
      districtId,
      address: addressLine(address.value),
      ...pinAndParts(address.value),
      startsAt,
      workerId,
      hold,
      paymentMethod,
      couponCode,
      expectedTotal: quote.total,
      parts: { ...choiceOf(ticks, sent.orderPaymentMethod), deliverySlot: toSend.task ? sent.partsSlot : slot.take() },
      userName,
      phone,
      notes,
      // A guest was never shown that choice.
      insteadOfCall: toSend.task ? undefined : callToEnd.id,
    };
    set('unanswered', startsAt);
    return sendOnce(draft, (idempotencyKey) => api('POST /api/bookings', { body }, { idempotencyKey }));
  }

  /** A refusal that says the page is out of date is shown on it, since the form stays. */
  function showFailure(error: unknown): boolean {
    if ((refusalOf(error)?.statusCode ?? 500) < 500) set('unanswered', '');
    setOffered(nextTimesOf(error));
    setAtLimit(refusalOf(error)?.code === 'booking.tooMany');
    if (hasMovedOn(error) && !nextTimesOf(error)) apiForm.setFailure(explain(error, t('failed')));
    return hasMovedOn(error);
  }

  const apiForm = useApiForm({
    initial,
    draft,
    chosen: toSend.task?.values ?? opening,
    send,
    done: t('booked'),
    failed: t('failed'),
    onFailure: (error): boolean => toSend.stop() || showFailure(error),
    onDone(request) {
      toSend.done();
      void navigate(paths.request(shown(request).id), { replace: true });
      goToPay(request);
    },
  });
  const { form, set } = apiForm;
  const values = useWatch({ control: form.control }) as BookingValues;
  const address = useAddress(apiForm, { names: addressNames, draft, needsDistrict: true });
  const { districtId } = address.value;
  useEffect(() => {
    if (districtId && !profile) keepChosenDistrict(Number(districtId));
  }, [districtId, profile]);
  const workerId: string = namedWorkerId ?? values.workerId;

  const forPlace = { items: writeMenuChoice(items), districtId };
  const couponCode = values.couponCode || undefined;
  const isUsual = districtId === '' && !couponCode;
  const localQuote = useApi(
    'GET /api/bookings/quote',
    { query: { ...forPlace, couponCode } },
    { enabled: !isUsual, placeholderData: keepPreviousData },
  );
  const quote: BookingQuote = (!isUsual && localQuote.data) || usualQuote;
  const coupon = useChosenCoupon(apiForm, values.couponCode, quote);
  const stairs = useStairs(apiForm, address.value);
  const ticks = ticksAmong(quote.parts, stairs.value, values.partIds, (ids) => set('partIds', ids));
  const total = addUp(quote.total, ticks.total);

  const days = useDaysShown(values.startsAt);
  const forWork = { ...forPlace, hold: values.hold || undefined };
  const freeTimes = useApi(
    'GET /api/slots',
    { query: { ...forWork, workerId: namedWorkerId, ...days.query } },
    { enabled: districtId !== '', refetchInterval: TIMES_REFRESH_MS },
  );
  const times = { ...freeTimes, data: freeTimes.data && withUnanswered(freeTimes.data, values) };
  const startsAt = !offered && hasTime(times.data, values.startsAt) ? values.startsAt : '';
  const slot = useMaterialsSlot(ticks.chosen.length > 0, findCity(address.value.city), startsAt);
  const afterLostTime = timesAfterLost(values.startsAt, times.data, days);
  const workers = useApi(
    'GET /api/slots/workers',
    { query: { ...forWork, startsAt } },
    { enabled: startsAt !== '' && !namedWorkerId },
  ).data;

  // What a guest confirmed goes to the server as it is. A first try may have taken the time, and lost its answer.
  const isConfirmed = toSend.task !== undefined;
  const isWorkerFree =
    !values.workerId ||
    (startsAt !== '' && values.unanswered === startsAt) ||
    !workers ||
    workers.some(({ id }) => id === values.workerId);
  form.register('startsAt', { validate: () => isConfirmed || startsAt !== '' || t('chooseTime') });
  form.register('workerId', { validate: () => isConfirmed || isWorkerFree || t('workerGone') });
  for (const name of ['partIds', 'hold', 'unanswered'] as const) form.register(name);

  async function taskOf({
    userName: _name,
    phone: _phone,
    ...confirmed
  }: BookingValues): Promise<BookingTask | undefined> {
    const body = { items, districtId, startsAt, workerId, hold: confirmed.hold };
    const held = await api('POST /api/holds', { body }).catch((error: unknown) => ({ error }));
    if ('error' in held && nextTimesOf(held.error)) {
      showFailure(held.error);
      rereadAll();
      return undefined;
    }
    // After any other failure, the time is not held, and may well stay free.
    const kept = 'hold' in held ? held : undefined;
    if (kept) set('hold', kept.hold);
    return {
      action: 'booking',
      returnTo: pathname + search,
      draft: BOOKING_DRAFT,
      values: { ...confirmed, hold: kept?.hold ?? confirmed.hold, partsSlot: slot.take() },
      amount: total,
      place: taskPlaceOf(address.value),
      serviceId: quote.serviceId,
      items: forPlace.items,
      startsAt,
      heldUntil: kept?.expiresAt,
    };
  }

  const { props } = useGuestForm(toSend, apiForm, {
    isReady: !localQuote.isLoading,
    isAsConfirmed: (task) => localQuote.isSuccess && task.amount === total,
    taskOf,
  });

  function chooseTime(time: string): void {
    form.clearErrors(['startsAt', 'workerId']);
    form.setValue('startsAt', time);
    setOffered(undefined);
  }

  return {
    ...apiForm,
    props: { ...props, attempt: `${props.attempt} ${offered?.length}` },
    isPending: apiForm.isPending || form.formState.isSubmitting,
    values,
    address,
    quote,
    coupon,
    ticks,
    slot,
    stairs,
    total,
    days,
    times,
    startsAt,
    workers,
    isWorkerFree,
    chooseTime,
    nextTimes: offered?.length ? offered : (afterLostTime ?? offered),
    callToEnd,
    isAtLimit,
    isPriced: localQuote.isSuccess,
  };
}
