import { sql } from 'kysely';
import type { City } from '../../../contract/rules/governorates.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Tariff } from '../../../contract/rules/shop/delivery/delivery-fee.ts';
import type { Scope } from '../../platform/context.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { defaultShippingFee, selectGovernorateFees } from '../settings/shipping-fees.ts';
import type { Zone } from './zone.ts';

const findRates = precompile((db, zone: Blanks<{ state: City | null; districtId: number | null }>) =>
  db
    .selectFrom('deliverySettings as usual')
    .leftJoin(selectGovernorateFees(db).as('governorate'), (join) => join.on('governorate.state', '=', zone.state))
    .leftJoin('districtFees as district', (join) => join.on('district.districtId', '=', zone.districtId))
    .select(['includedKg', 'stepKg', 'heavyKg', 'floorFee', 'freeFrom'])
    .select([
      sql<number>`coalesce(district.fee, governorate.fee, ${defaultShippingFee})`.as('baseFee'),
      sql<number>`coalesce(district.step_fee, governorate.step_fee, usual.step_fee, 0)`.as('stepFee'),
    ]),
);

/** A district's own rates win over its governorate's, and those over the default ones. */
export async function readTariff(scope: Scope, zone: Zone | undefined): Promise<Tariff> {
  const [rates] = await findRates(scope, zone ?? { state: null, districtId: null });
  if (!rates) throw new Error('The delivery settings have no row');
  return {
    ...rates,
    baseFee: toPounds(rates.baseFee),
    stepFee: toPounds(rates.stepFee),
    floorFee: toPounds(rates.floorFee ?? 0),
    freeFrom: rates.freeFrom && toPounds(rates.freeFrom),
  };
}
