// Sorts a customer's completed jobs and delivered orders by home. No log is stored, so none can be lost with an address.
import type { InferResult } from 'kysely';
import type { Address } from '../../../contract/api/addresses/addresses.ts';
import type { HomeAddress } from '../../../contract/api/coming-back/work.ts';
import { type Lang, nameIn } from '../../../contract/rules/lang.ts';
import { partsOfLine } from '../../../contract/rules/places/address-line.ts';
import type { Scope } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { type Door, nearness, nearnessOf } from '../addresses/doors.ts';
import { listAddresses } from '../addresses/queries.ts';
import { listSavedDoors, type SavedDoor } from '../addresses/spellings.ts';
import { selectDoneJobs } from '../jobs/views/done-jobs.ts';
import { selectKeptOrders } from '../orders/views/kept-goods.ts';
import { loadDistrictList } from '../places/district-list.ts';
import { isNameOf } from '../places/queries.ts';

type Districts = Awaited<ReturnType<typeof loadDistrictList>>;

export type DoneJob = InferResult<ReturnType<typeof selectDoneJobs>>[number];

export interface Entry extends Door, Pick<Address, 'lat' | 'long'> {
  key: string;
  at: Date;
  job?: DoneJob;
  /** The orders of which something was delivered and kept. Without a job, there is one. */
  orderIds: number[];
}

export interface HomeRecord {
  key: string;
  addressId: number | null;
  address: HomeAddress;
  /** Every way in which it is written. */
  doors: (Door & Partial<SavedDoor>)[];
  /** The latest first. */
  entries: Entry[];
}

/** The saved addresses, the last used first, and then the other places. */
export async function readHomes(scope: Scope, customerId: string): Promise<HomeRecord[]> {
  const districts = await loadDistrictList(scope);
  const doors = withDistricts(districts, await listSavedDoors(scope, customerId));
  const saved = (await listAddresses(scope, customerId)).map((address): HomeRecord => {
    const own = doors.filter(({ addressId }) => addressId === address.id);
    return { key: `address-${address.id}`, addressId: address.id, address, doors: own, entries: [] };
  });

  const others: HomeRecord[] = [];
  const byWords = new Map<string, HomeRecord>();
  for (const entry of withDistricts(districts, await readEntries(scope, customerId))) {
    const words = wordsOf(entry);
    let home = byWords.get(words) ?? findHome(saved, entry) ?? findHome(others, entry);
    if (!home) {
      home = {
        key: entry.key,
        addressId: null,
        address: addressOf(entry, districts, scope.lang),
        doors: [entry],
        entries: [],
      };
      others.push(home);
    }
    byWords.set(words, home);
    home.entries.push(entry);
  }
  return [...saved, ...others];
}

/** `key` is an address's, or that of any entry. */
export function pickHome(homes: HomeRecord[], key: string): HomeRecord {
  const home = homes.find((one) => one.key === key || one.entries.some((entry) => entry.key === key));
  if (!home) throw notFound();
  return home;
}

export const wordsOf = ({ districtId, city, area, line }: Door) => JSON.stringify([districtId, city, area, line]);

/** Of two that are as near, an address as it is now beats a spelling, and then the older address wins. */
export function findHome(homes: HomeRecord[], door: Door): HomeRecord | undefined {
  const matches = homes
    .flatMap((home) => home.doors.map((own) => ({ home, isSpelling: !!own.spellingId, near: nearnessOf(own, door) })))
    .filter(({ near }) => near > nearness.elsewhere);
  const [best] = matches.toSorted(
    (a, b) =>
      b.near - a.near ||
      Number(a.isSpelling) - Number(b.isSpelling) ||
      (a.home.addressId ?? 0) - (b.home.addressId ?? 0),
  );
  return best?.home;
}

async function readEntries(scope: Scope, customerId: string): Promise<Entry[]> {
  const jobs = await selectDoneJobs(scope.db, customerId).orderBy('id', 'desc').execute();
  const orders = await selectKeptOrders(scope.db, customerId).orderBy('id', 'desc').execute();
  const kept = new Set(orders.map(({ id }) => id));
  const ofJobs = new Set(jobs.flatMap(({ orderIds }) => orderIds));

  const entries: Entry[] = [
    ...jobs.map((job) => ({
      ...job,
      key: `job-${job.requestId}`,
      job,
      orderIds: job.orderIds.filter((id) => kept.has(id)),
    })),
    ...orders
      .filter(({ id }) => !ofJobs.has(id))
      .map((order) => ({ ...order, key: `order-${order.id}`, orderIds: [order.id] })),
  ];
  return entries.toSorted((a, b) => b.at.getTime() - a.at.getTime());
}

/** An area that was only typed, as all were before there were districts, is compared by the district that it names. */
function withDistricts<Place extends Door>({ readArea }: Districts, places: Place[]): Place[] {
  return places.map((place) => ({
    ...place,
    districtId: place.districtId ?? readArea(place.city, place.area)?.id ?? null,
  }));
}

/** As a form takes it. In a district that has since been hidden, it goes by its words. */
function addressOf({ districtId, city, area, line, lat, long }: Entry, { all }: Districts, lang: Lang): HomeAddress {
  const district = all.find(({ id }) => id === districtId);
  const place = district?.isListed
    ? { districtId, city, area: isNameOf(district, area) ? nameIn(lang, district) : area }
    : { districtId: null, city, area };
  return { ...place, ...partsOfLine(line), lat, long };
}
