import { sql } from 'kysely';
import type { Address, AddressChange, AddressForm, AddressParts } from '../../../contract/api/addresses/addresses.ts';
import { addressLine } from '../../../contract/rules/places/address-line.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField, notFound, Refusal } from '../../platform/refusal.ts';
import { holdAccount } from '../accounts/lock-account.ts';
import { checkPin } from '../places/check-pin.ts';
import { findDistrictIn, isNameOf, requireDistrict } from '../places/queries.ts';
import { listAddresses } from './queries.ts';
import { followEdit } from './spellings.ts';
import { findRepeated, findTwin, isAreaAlike, isTwin } from './twins.ts';

type Written = Omit<Address, 'id'>;
type Place = Pick<Address, 'districtId' | 'city' | 'area'>;

/** Of a call that uses an address. Null is a blank field, and undefined one that was left out. */
interface UsingForm {
  addressParts?: AddressParts;
  lat?: number | null;
  hasLift?: boolean | null;
}

interface Door {
  address: string | null;
  lat: number | null;
}

const noDetails = { floor: null, landmark: null, hasLift: null, lat: null, long: null };

export async function addAddress(tx: Tx, userId: string, form: AddressForm): Promise<Address> {
  const saved = await lockAddresses(tx, userId);
  const address = { ...noDetails, ...given(form), street: form.street, ...(await readPlace(tx, form)) };
  checkLength(address);
  await checkPin(tx, address, address.districtId);
  const id = await keep(tx, userId, saved, address, () => Promise.reject(new Refusal('address.tooMany')));
  return pickOwn(await listAddresses(tx, userId), id);
}

/**
 * Saves the address that a request or an order has just used, as the last used. The caller has checked its place and
 * pin. A full list never refuses that call: the address unused for longest makes room. A call on a request that exists
 * passes what it held `before`.
 */
export async function rememberAddress(
  tx: Tx,
  userId: string,
  { districtId, city, area, lat, long }: Place & Pick<Address, 'lat' | 'long'>,
  form: UsingForm,
  before?: Door,
): Promise<void> {
  const parts = form.addressParts;
  if (!parts) return;
  const saved = await lockAddresses(tx, userId);
  const place = await keepingWords(tx, { districtId, city, area });
  const address = {
    ...noDetails,
    ...given({ ...parts, hasLift: form.hasLift }),
    street: parts.street,
    ...place,
    lat,
    long,
  };
  checkLength(address);
  const id = await keep(tx, userId, saved, address, (oldest) => deleteAddress(tx, userId, oldest.id));

  const twin = saved.find((own) => own.id === id);
  const removed = twin && removedFrom(twin, address, form, before);
  if (removed) await tx.db.updateTable('addresses').set(removed).where('id', '=', id).execute();
}

/** An area that says more than its district's name is saved as it was written. Each use reads the district again. */
async function keepingWords(tx: Tx, place: Place): Promise<Place> {
  const named = await findDistrictIn(tx, place.city, place.area);
  return named?.id === place.districtId && !isNameOf(named, place.area) ? { ...place, districtId: null } : place;
}

/**
 * What the user took off a saved address that the form was filled in from. A blank removes nothing when the street was
 * typed afresh, or when the request had that blank already.
 */
function removedFrom(twin: Address, used: Written, form: UsingForm, before?: Door): Partial<Written> | undefined {
  if (![twin.street, addressLine(twin)].includes(used.street)) return undefined;
  const isNewLine = before?.address !== addressLine(used);
  const losesPin = form.lat === null && (isNewLine || before.lat !== null);
  const losesLandmark = form.addressParts?.landmark === null && isNewLine && used.street === twin.street;
  if (!losesPin && !losesLandmark) return undefined;
  return { ...(losesPin && { lat: null, long: null }), ...(losesLandmark && { landmark: null }) };
}

export async function changeAddress(tx: Tx, userId: string, id: number, edit: AddressChange): Promise<Address> {
  const saved = await lockAddresses(tx, userId);
  const stored = pickOwn(saved, id);
  const change = given(checkEdit(stored, edit));
  const hasNewWords = (change.city ?? stored.city) !== stored.city || (change.area ?? stored.area) !== stored.area;
  const place = await readPlace(tx, { ...stored, ...(hasNewWords && { districtId: null }), ...change });

  const hasMoved = !isAreaAlike(place, stored);
  if (hasMoved && !change.street) throw badField('street', 'required');
  const hasLift = (change.street ?? stored.street) === stored.street ? stored.hasLift : null;
  const address = { ...stored, hasLift, ...(hasMoved && noDetails), ...change, ...place };
  checkLength(address);
  if (hasMoved || address.lat !== stored.lat || address.long !== stored.long)
    await checkPin(tx, address, address.districtId);
  if (saved.some((other) => other.id !== id && isTwin(other, address))) throw new Refusal('address.exists');

  await followEdit(tx, id, address);
  await tx.db.updateTable('addresses').set(columnsOf(address)).where('id', '=', id).execute();
  return pickOwn(await listAddresses(tx, userId), id);
}

export async function deleteAddress({ db }: Tx, userId: string, id: number): Promise<void> {
  const deleting = db.deleteFrom('addresses').where('userId', '=', userId).where('id', '=', id);
  await deleting.returning('id').executeTakeFirstOrThrow(notFound);
}

/** Makes one user's writes take turns, so that two at once can make no twins and cannot pass the limit. */
export async function lockAddresses(tx: Tx, userId: string): Promise<Address[]> {
  await holdAccount(tx, userId);
  await sql`select pg_advisory_xact_lock(hashtext('addresses'), hashtext(${userId}))`.execute(tx.db);
  return listAddresses(tx, userId);
}

/** Adds the address or brings its twin up to date, and puts it first. Gives its id. */
async function keep(
  { db }: Tx,
  userId: string,
  saved: Address[],
  address: Written,
  whenFull: (oldest: Address) => Promise<void>,
): Promise<number> {
  const useOrder = sql<number>`(select coalesce(max(use_order), 0) + 1 from addresses where user_id = ${userId})`;
  const repeated = findRepeated(saved, address);
  const twin = repeated ?? findTwin(saved, address);
  if (twin) {
    const { floor, landmark, hasLift, lat, long, districtId } = address;
    const news = { districtId, hasLift, lat, long, ...(!repeated && { floor, landmark }) };
    const filled = Object.fromEntries(Object.entries(news).filter(([, value]) => value !== null));
    await db
      .updateTable('addresses')
      .set({ ...filled, useOrder })
      .where('id', '=', twin.id)
      .execute();
    return twin.id;
  }

  const oldest = saved[limits.savedAddresses - 1];
  if (oldest) await whenFull(oldest);
  const adding = db.insertInto('addresses').values({ ...columnsOf(address), userId, useOrder });
  return (await adding.returning('id').executeTakeFirstOrThrow()).id;
}

async function readPlace(tx: Tx, { districtId, city, area }: Partial<Place>): Promise<Place> {
  if (districtId) {
    const district = await requireDistrict(tx, districtId);
    return { districtId, city: district.city, area: district.nameAr };
  }
  if (!city || !area) throw badField(city ? 'area' : 'city', 'required');
  return { districtId: null, city, area };
}

/** A request or an order must be able to take it as one line. */
function checkLength(address: Written): void {
  if (addressLine(address).length > limits.addressLength) throw badField('street', 'tooLong');
}

function pickOwn(saved: Address[], id: number): Address {
  const address = saved.find((own) => own.id === id);
  if (!address) throw notFound();
  return address;
}

/** Without the fields that were left out, so that they overwrite nothing. */
function given(fields: Partial<Written>): Partial<Written> {
  return Object.fromEntries(Object.entries<unknown>(fields).filter(([, value]) => value !== undefined));
}

function columnsOf({ districtId, city, area, street, floor, landmark, hasLift, lat, long }: Written): Written {
  return { districtId, city, area, street, floor, landmark, hasLift, lat, long };
}
