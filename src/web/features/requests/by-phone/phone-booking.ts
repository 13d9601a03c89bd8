import { useWatch } from 'react-hook-form';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { findCity } from '../../../../contract/rules/governorates.ts';
import { type ChosenItem, writeMenuChoice } from '../../../../contract/rules/menu/menu-choice.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { api } from '../../../platform/api.ts';
import { useApi } from '../../../platform/queries.ts';
import { type CallerFormProps, doorOf, useCallerForm } from '../../../shared/console/callers/caller-form.ts';
import { noStairs, useStairs } from '../../../shared/delivery/stairs.ts';
import { useMenu } from '../../../shared/menu/api.ts';
import { useServices } from '../../../shared/trades/api.ts';
import { useMaterialsSlot } from '../../jobs/materials/materials-slot.ts';
import { choiceOf, ticksAmong } from '../../jobs/materials/ticks.ts';
import { useBookingTexts } from '../menu-jobs/texts.ts';
import { hasTime, TIMES_REFRESH_MS, timesAfterLost, useDaysShown } from '../menu-jobs/time-choice.ts';
import { usePhoneTexts } from './texts.ts';
import { chosenTrade } from './TradeChips.tsx';

const initial = {
  serviceId: '',
  items: [] as ChosenItem[],
  startsAt: '',
  workerId: '',
  partIds: [] as number[],
  paymentMethod: 'cash',
  couponCode: '',
  notes: '',
  ...noStairs,
};

const noParts = { materials: [], shippingFee: 0, delivery: null };

/** The state of a clerk's booking from the menu. */
export function usePhoneBooking({ caller, onDone }: CallerFormProps<ServiceRequest>) {
  const t = usePhoneTexts();
  const bookingTexts = useBookingTexts();
  const apiForm = useCallerForm({
    caller,
    onDone,
    name: 'booking',
    initial,
    needsDistrict: true,
    send({ workerId, paymentMethod, couponCode, notes }, options): Promise<ServiceRequest> {
      const parts = { ...choiceOf(ticks, 'cash'), deliverySlot: slot.take() };
      const terms = { items, startsAt, workerId, paymentMethod, couponCode, notes, parts };
      const body = { ...doorOf(address.value), districtId, ...terms, expectedTotal: quote?.total ?? 0 };
      return api('POST /api/admin/callers/{userId}/bookings', { params: { userId: caller.id }, body }, options);
    },
  });
  const { form, set, address } = apiForm;
  const values = { ...initial, ...useWatch({ control: form.control }) } as typeof initial;
  const { districtId } = address.value;
  const city = findCity(address.value.city);

  const menu = useMenu(city);
  const trades = (useServices().data ?? []).filter(({ id }) => menu.data?.some(({ serviceId }) => serviceId === id));
  const trade = chosenTrade(trades, values.serviceId);
  const offered = menu.data?.filter(({ serviceId }) => serviceId === trade?.id) ?? [];
  // A draft may hold another trade's items, or some that have since been hidden.
  const items = values.items.filter(({ menuItemId }) => offered.some(({ id }) => id === menuItemId));

  const work = { items: writeMenuChoice(items), districtId };
  const isPlaced = items.length > 0 && districtId !== '';
  const { data: quote } = useApi(
    'GET /api/bookings/quote',
    { query: { ...work, couponCode: values.couponCode } },
    { enabled: items.length > 0 },
  );
  const days = useDaysShown(values.startsAt);
  const times = useApi(
    'GET /api/slots',
    { query: { ...work, ...days.query } },
    { enabled: isPlaced, refetchInterval: TIMES_REFRESH_MS },
  );
  // The time of a try whose answer was lost may have been taken by that very try, which a second one then gives.
  const startsAt = hasTime(times.data, values.startsAt) || apiForm.failure ? values.startsAt : '';
  const workers = useApi('GET /api/slots/workers', { query: { ...work, startsAt } }, { enabled: startsAt !== '' }).data;

  const stairs = useStairs(apiForm, address.value);
  const ticks = ticksAmong(quote?.parts ?? noParts, stairs.value, values.partIds, (ids) => set('partIds', ids));
  const slot = useMaterialsSlot(ticks.chosen.length > 0, city, startsAt);

  form.register('items', { validate: () => items.length > 0 || t('chooseWork') });
  form.register('startsAt', { validate: () => !isPlaced || startsAt !== '' || bookingTexts('chooseTime') });

  function chooseTime(time: string): void {
    form.clearErrors('startsAt');
    form.setValue('startsAt', time);
    set('workerId', '');
  }

  return {
    ...apiForm,
    values,
    menu: { query: menu, trades, trade, offered, items },
    time: { isPlaced, times, days, startsAt, chooseTime, nextTimes: timesAfterLost(values.startsAt, times.data, days) },
    workers,
    materials: { ticks, slot, stairs },
    quote,
    total: quote && addUp(quote.total, ticks.total),
  };
}
