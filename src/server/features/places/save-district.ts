import { sql } from 'kysely';
import type { DistrictChange, DistrictForm } from '../../../contract/api/places/admin.ts';
import { isInEgypt } from '../../../contract/rules/places/points.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField, notFound, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { loadDistrictList } from './district-list.ts';
import { nameKey, namesOf } from './names.ts';
import type { DistrictRow } from './tables.ts';
import { wholesOf } from './wholes.ts';

type Details = Omit<DistrictRow, 'id' | 'slug'>;

export async function addDistrict(tx: Tx, admin: Actor, form: DistrictForm): Promise<DistrictRow> {
  const { spellings = [], partOfId = null, isListed = true } = form;
  const details = { ...form, spellings, partOfId, isListed };
  checkDetails(details, await lockDistricts(tx));
  const added = await tx.db.insertInto('districts').values(details).returningAll().executeTakeFirstOrThrow();
  await audit(tx, admin.id, 'district.add', String(added.id), details);
  return added;
}

export async function changeDistrict(tx: Tx, admin: Actor, id: number, edit: DistrictChange): Promise<DistrictRow> {
  const all = await lockDistricts(tx);
  const old = all.find((district) => district.id === id);
  if (!old) throw notFound();
  const change = checkEdit(old, edit);

  // A district and its parts are in one governorate, so a move to another ends those ties.
  const changesCity = change.city !== undefined && change.city !== old.city;
  const { id: _id, ...details } = {
    ...old,
    ...(changesCity && { partOfId: null }),
    ...change,
    spellings: change.spellings ?? old.spellings,
    isListed: change.isListed ?? old.isListed,
  };
  checkDetails(details, all, old);
  if (changesCity) await tx.db.updateTable('districts').set({ partOfId: null }).where('partOfId', '=', id).execute();
  await tx.db.updateTable('districts').set(details).where('id', '=', id).execute();

  const { nameAr, nameEn, isListed } = details;
  const action = old.isListed && !isListed ? 'district.hide' : 'district.change';
  const before = Object.fromEntries(Object.entries(old).filter(([name]) => name in change));
  await audit(tx, admin.id, action, String(id), { nameAr, nameEn, ...change, before });
  return { id, ...details };
}

/** Saves run one at a time, so that two districts cannot take one name, or each become part of the other. */
async function lockDistricts(tx: Tx): Promise<DistrictRow[]> {
  await sql`select pg_advisory_xact_lock(hashtext('districts'))`.execute(tx.db);
  return (await loadDistrictList(tx)).all;
}

function checkDetails(details: Details, all: DistrictRow[], old?: DistrictRow): void {
  if (!isInEgypt(details)) throw badField(isInEgypt({ ...details, long: 31 }) ? 'long' : 'lat', 'outsideEgypt');
  const neighbours = all.filter((district) => district !== old && district.city === details.city);
  checkNames(details, neighbours);

  if (details.partOfId === null) return;
  const whole = neighbours.find(({ id }) => id === details.partOfId);
  if (!whole || (old && wholesOf(whole, all).includes(old))) throw badField('partOfId', 'partOf');
}

/** A name that two districts of a governorate shared would not say which one a customer means. */
function checkNames({ nameAr, nameEn, spellings }: Details, neighbours: DistrictRow[]): void {
  for (const [field, names] of Object.entries({ nameAr: [nameAr], nameEn: [nameEn], spellings })) {
    for (const name of names) {
      const key = nameKey(name);
      if (!/\p{L}/u.test(key)) throw badField(field, 'placeName');
      const twin = neighbours.find((other) => namesOf(other).some((known) => nameKey(known) === key));
      if (!twin) continue;
      const values = { name, nameAr: twin.nameAr, nameEn: twin.nameEn };
      throw new Refusal('input.invalid', { faults: [{ field, problem: 'districtTwin', values }] });
    }
  }
}
