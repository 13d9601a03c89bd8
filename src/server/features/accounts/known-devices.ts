// A device is known to an account once it has logged in to it. It shows this with its marker: a random value that is
// the same for every account on the device, so it says nothing about who used it. A marker logs nobody in.
// A client that keeps no marker can be recognised only by its address, so an account remembers those too.
import { after, DAY } from '../../../contract/rules/cairo-time.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { sha256 } from '../../platform/keys.ts';
import type { Account } from './lock-account.ts';

/** From the last login or logout. It is the longest that browsers keep a cookie. */
export const DEVICE_LIFE = 400 * DAY;
/**
 * Each row has its own allowance of guesses, so an account cannot have any number. The kinds are counted apart, since a
 * client that keeps no cookies is issued a new marker at every login, and may have a new address too.
 */
const MOST_OF_A_KIND = 20;

export interface Device {
  marker: string;
  /** False if the call had no marker, and is being issued this one. */
  hasPresentedMarker: boolean;
  address: string;
  userAgent?: string;
}

type Owner = Pick<Account, 'id' | 'email'>;

/** Keyed, since there are few enough addresses to try them all against a plain hash. */
const hashAddress = ({ keys }: Scope, email: string, address: string) => keys.sign('knownAddress', email, address);

/** What an account logs in with. */
export type LoginName = { email: string } | { loginPhone: string };

/** Gives the device's id if it is known to the account. */
export async function findKnownDevice(
  scope: Scope,
  account: LoginName,
  marker: string | undefined,
): Promise<string | undefined> {
  return marker ? findKnown(scope, account, sha256(marker)) : undefined;
}

export async function isKnownAddress(scope: Scope, email: string, address: string): Promise<boolean> {
  return (await findKnown(scope, { email }, hashAddress(scope, email, address))) !== undefined;
}

async function findKnown({ db, now }: Scope, account: LoginName, hash: string): Promise<string | undefined> {
  const known = await db
    .selectFrom('knownDevices')
    .innerJoin('users', 'users.id', 'knownDevices.userId')
    .select('hash')
    .where((eb) => eb.and({ ...account, hash }))
    .where('lastSeenAt', '>', after(now, -DEVICE_LIFE))
    .executeTakeFirst();
  return known?.hash;
}

/** Remembers its marker and, since that eases the limit on an email's wrong passwords, its address. */
export async function rememberDevice(tx: Tx, { id, email }: Owner, device: Device): Promise<void> {
  await rememberMarker(tx, id, device);
  if (email) await remember(tx, id, 'address', hashAddress(tx, email, device.address));
}

export function rememberMarker(tx: Tx, userId: string, { marker, hasPresentedMarker }: Device): Promise<void> {
  return remember(tx, userId, hasPresentedMarker ? 'presented' : 'issued', sha256(marker));
}

async function remember({ db, now }: Tx, userId: string, kind: Tables['knownDevices']['kind'], hash: string) {
  await db
    .insertInto('knownDevices')
    .values({ userId, hash, kind, lastSeenAt: now })
    .onConflict((conflict) => conflict.columns(['userId', 'hash']).doUpdateSet({ kind, lastSeenAt: now }))
    .execute();

  const others = db
    .selectFrom('knownDevices')
    .select('hash')
    .where((eb) => eb.and({ userId, kind }))
    .where('hash', '<>', hash);
  const oldest = others.orderBy('lastSeenAt', 'desc').offset(MOST_OF_A_KIND - 1);
  // Skipping locked rows keeps two logins at once from waiting for each other. The next login deletes what is left.
  const free = others.where('hash', 'in', oldest).forUpdate().skipLocked();
  await db.deleteFrom('knownDevices').where('userId', '=', userId).where('hash', 'in', free).execute();
}

export async function forgetDevices({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('knownDevices').where('userId', '=', userId).execute();
}

/** For a new password: whoever knew the old one may have logged in on any of the other devices. */
export async function keepOnlyDevice(tx: Tx, owner: Owner, device: Device): Promise<void> {
  await forgetDevices(tx, owner.id);
  await rememberDevice(tx, owner, device);
}

export async function forgetIdleDevices({ db, now }: Scope): Promise<void> {
  await db.deleteFrom('knownDevices').where('lastSeenAt', '<=', after(now, -DEVICE_LIFE)).execute();
}

export function listKnownDevices({ db }: Scope, userId: string) {
  return db
    .selectFrom('knownDevices')
    .select('lastSeenAt')
    .where('userId', '=', userId)
    .where('kind', '<>', 'address')
    .orderBy('lastSeenAt')
    .execute();
}
