// The other ways in which a saved address has been written, by which its earlier jobs and orders are still found.
import type { Address } from '../../../contract/api/addresses/addresses.ts';
import { addressLine } from '../../../contract/rules/places/address-line.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { type Door, isCorrection, nearness, nearnessOf } from './doors.ts';

/** For one address. The entries of an older spelling get a log of their own, and so are not lost. */
const MOST_KEPT = 30;

export interface SavedDoor extends Door {
  addressId: number;
  /** Null for the address as it is written now. */
  spellingId: number | null;
}

function doorOf({ districtId, city, area, ...parts }: Omit<Address, 'id'>): Door {
  return { districtId, city, area, line: addressLine(parts) };
}

/** The addresses as they are stored, oldest first, and then their spellings. */
export async function listSavedDoors({ db }: Scope, userId: string): Promise<SavedDoor[]> {
  const addresses = await db.selectFrom('addresses').selectAll().where('userId', '=', userId).orderBy('id').execute();
  const spellings = await db
    .selectFrom('addressSpellings')
    .select(['id as spellingId', 'addressId', 'districtId', 'city', 'area', 'line'])
    .where('addressId', 'in', db.selectFrom('addresses').select('id').where('userId', '=', userId))
    .orderBy('id')
    .execute();
  return [...addresses.map((one) => ({ ...doorOf(one), addressId: one.id, spellingId: null })), ...spellings];
}

/** Before an edit is stored. A correction keeps the old words, and a move leaves them all behind. */
export async function followEdit(tx: Tx, addressId: number, edited: Omit<Address, 'id'>): Promise<void> {
  const stored = await tx.db.selectFrom('addresses').selectAll().where('id', '=', addressId).executeTakeFirstOrThrow();
  const [before, after] = [doorOf(stored), doorOf(edited)];
  if (nearnessOf(before, after) === nearness.sameWords) return;
  if (isCorrection(before, after)) await addSpellings(tx, addressId, [before]);
  else await tx.db.deleteFrom('addressSpellings').where('addressId', '=', addressId).execute();
}

/** The caller has locked the user's addresses. */
export async function addSpellings({ db }: Tx, addressId: number, doors: Door[]): Promise<void> {
  const own = db.selectFrom('addressSpellings').where('addressId', '=', addressId);
  const known: Door[] = await own.selectAll().execute();
  const rows = doors
    .filter((door) => known.every((other) => nearnessOf(door, other) < nearness.sameWords))
    .map(({ districtId, city, area, line }) => ({ addressId, districtId, city, area, line }));
  if (rows.length === 0) return;
  await db.insertInto('addressSpellings').values(rows).execute();
  await db
    .deleteFrom('addressSpellings')
    .where('id', 'in', own.select('id').orderBy('id', 'desc').offset(MOST_KEPT))
    .execute();
}

export async function forgetSpelling({ db }: Tx, userId: string, id: number): Promise<void> {
  await db
    .deleteFrom('addressSpellings')
    .where('id', '=', id)
    .where('addressId', 'in', db.selectFrom('addresses').select('id').where('userId', '=', userId))
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}
