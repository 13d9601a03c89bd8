// The booking form's fields, and what they start as.
import type { District } from '../../../../contract/api/places/districts.ts';
import type { Slot } from '../../../../contract/api/calendar/slots.ts';
import type { ChosenSlot } from '../../../../contract/api/delivery/slots.ts';
import { now } from '../../../i18n/clock.ts';
import { localPhone } from '../../../i18n/local-phone.ts';
import { readDraft } from '../../../platform/storage/drafts.ts';
import { addressIn, fieldsOf } from '../../../shared/addresses/address-form.ts';
import { knownAddresses, noAddress, startingAddress } from '../../../shared/addresses/address-values.ts';
import type { OwnDetails } from '../../../shared/addresses/WithOwnDetails.tsx';
import { noStairs } from '../../../shared/delivery/stairs.ts';

export const addressNames = { street: 'address' } as const;

export type BookingValues = ReturnType<typeof initialValues>;

export function initialValues(draft: string, { profile, book }: OwnDetails) {
  return {
    ...fieldsOf(startingAddress(addressIn(readDraft(draft), addressNames), book), addressNames),
    ...noStairs,
    startsAt: '',
    workerId: '',
    partIds: [] as number[],
    paymentMethod: 'cash',
    orderPaymentMethod: 'cash',
    userName: profile?.name ?? '',
    phone: localPhone(profile?.phone ?? ''),
    notes: '',
    couponCode: '',
    /** The parts' delivery slot, as a guest saw it before the last step. */
    partsSlot: undefined as ChosenSlot | undefined,
    hold: '',
    /** The trade that the time, the worker and the parts were chosen for. */
    serviceId: 0,
    /** The last time that a link suggested. */
    suggested: '',
    /** The time of a try that the server has not answered, and so may have booked. */
    unanswered: '',
  };
}

/**
 * What replaces the draft's values as the page opens. Choices for another trade go. A time that the address suggests,
 * as `?startsAt=`, is taken once, so that a reload keeps a later choice.
 */
export function freshChoices(draft: string, serviceId: number, search: string): Partial<BookingValues> {
  const drafted = readDraft<BookingValues>(draft);
  const given = Date.parse(new URLSearchParams(search).get('startsAt') ?? '');
  const suggested = given ? new Date(given).toISOString() : '';
  const isOtherTrade = drafted.serviceId !== serviceId;
  const noChoice = { startsAt: '', workerId: '', unanswered: '' };
  return {
    ...(isOtherTrade && { ...noChoice, serviceId, partIds: [] }),
    ...(suggested &&
      (isOtherTrade || suggested !== drafted.suggested) && { ...noChoice, startsAt: suggested, suggested }),
  };
}

/** The customer's own unanswered try may be what has taken its time. Sending it again gives that booking. */
export function withUnanswered(slots: Slot[], { startsAt, unanswered }: BookingValues): Slot[] {
  if (!unanswered || unanswered !== startsAt || new Date(startsAt) < now()) return slots;
  const others = slots.filter((slot) => slot.startsAt !== startsAt);
  return [...others, { startsAt }].sort((a, b) => a.startsAt.localeCompare(b.startsAt));
}

/** The address for a district that was picked on the way here. It never replaces a street that has been typed. */
export function addressPicked(draft: string, { book }: OwnDetails, district: District | undefined) {
  if (!district || addressIn(readDraft(draft), addressNames).street) return undefined;
  const place = { districtId: String(district.id), city: district.city, area: district.name };
  const saved = knownAddresses(book).find(({ districtId }) => districtId === place.districtId);
  return fieldsOf(saved ?? { ...noAddress, ...place }, addressNames);
}
