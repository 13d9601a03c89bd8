// The default fee of delivery, and the governorates' own, in piastres. Whoever changes one holds the settings' lock.
import { sql } from 'kysely';
import type { City } from '../../../contract/rules/governorates.ts';
import type { Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';

export interface Rates {
  fee: number;
  /** Left out, it stays as it is. */
  stepFee?: number | null;
}

/** A subquery. */
export const defaultShippingFee = sql<number>`(select shipping_fee from settings)`;

export function selectGovernorateFees(db: Db) {
  return db.selectFrom('shippingFees').select(['state', 'fee', 'stepFee']);
}

export async function setDefaultFee({ db }: Tx, shippingFee: number): Promise<void> {
  await db.updateTable('settings').set({ shippingFee, isShippingSet: true }).execute();
}

/** With null, the governorate goes back to the default rates. */
export async function setGovernorateRates({ db }: Tx, state: City, rates: Rates | null): Promise<void> {
  const change = rates
    ? db
        .insertInto('shippingFees')
        .values({ state, ...rates })
        .onConflict((conflict) => conflict.column('state').doUpdateSet(rates))
    : db.deleteFrom('shippingFees').where('state', '=', state);
  await change.execute();
}
