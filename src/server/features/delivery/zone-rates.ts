// The districts and governorates that have rates of their own. The settings' lock covers them all.
import type { ZoneChange, ZoneName, ZoneRates } from '../../../contract/api/delivery/fees.ts';
import { cities } from '../../../contract/rules/governorates.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import { toPiastres, toPounds } from '../../../contract/rules/money.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { selectDistricts } from '../places/queries.ts';
import { lockSettings } from '../settings/queries.ts';
import { type Rates, selectGovernorateFees, setGovernorateRates } from '../settings/shipping-fees.ts';
import { findZone, type Zone } from './zone.ts';

/** Each governorate comes before its districts. */
export async function listZones({ db, lang }: Scope): Promise<ZoneRates[]> {
  const governorates = await selectGovernorateFees(db).execute();
  const districts = await db
    .selectFrom('districtFees')
    .innerJoin(selectDistricts(db).as('district'), 'district.id', 'districtId')
    .select(['districtId', 'city as state', 'nameAr', 'nameEn', 'fee', 'stepFee'])
    .orderBy('districtId')
    .execute();
  return [
    ...governorates.map((zone) => ({ ...zone, districtId: null, districtName: null })),
    ...districts.map((zone) => ({ ...zone, districtName: nameIn(lang, zone) })),
  ]
    .map((zone) => ({ ...zone, fee: toPounds(zone.fee), stepFee: zone.stepFee && toPounds(zone.stepFee) }))
    .toSorted((one, other) => cities.indexOf(one.state) - cities.indexOf(other.state));
}

export async function saveZone(tx: Tx, admin: Actor, edit: ZoneChange): Promise<void> {
  const zone = await lockZone(tx, edit);
  const own = (await listZones(tx)).find((one) => one.state === zone.state && one.districtId === zone.districtId);
  const stored = { fee: own?.fee ?? null, stepFee: own?.stepFee ?? null };
  const { fee = stored.fee, stepFee = stored.stepFee } = checkEdit(stored, edit);
  if (fee === null) throw badField('fee', 'required');

  await setRates(tx, zone, { fee: toPiastres(fee), stepFee: stepFee && toPiastres(stepFee) });
  await audit(tx, admin.id, 'settings.update', 'delivery', { ...zone, fee, stepFee });
}

export async function deleteZone(tx: Tx, admin: Actor, name: ZoneName): Promise<void> {
  const zone = await lockZone(tx, name);
  await setRates(tx, zone, null);
  await audit(tx, admin.id, 'settings.update', 'delivery', { ...zone, fee: null });
}

async function lockZone(tx: Tx, { districtId, state }: ZoneName): Promise<Zone> {
  await lockSettings(tx);
  const zone = await findZone(tx, districtId ? { districtId } : { state });
  if (!zone) throw badField('state', 'required');
  return zone;
}

async function setRates(tx: Tx, { state, districtId }: Zone, rates: Rates | null): Promise<void> {
  if (districtId === null) return setGovernorateRates(tx, state, rates);
  await tx.db.deleteFrom('districtFees').where('districtId', '=', districtId).execute();
  if (rates)
    await tx.db
      .insertInto('districtFees')
      .values({ districtId, ...rates })
      .execute();
}
