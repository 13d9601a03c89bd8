import type { RatesChange } from '../../../contract/api/calculators/calculators.ts';
import { rateNames, type Rates, startingRates } from '../../../contract/rules/calculators/rates.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { audit } from '../audit/audit.ts';
import { lockSettings } from '../settings/queries.ts';

export async function readRates({ db }: Scope): Promise<Rates> {
  const rows = await db.selectFrom('calculatorRates').selectAll().execute();
  return { ...startingRates, ...Object.fromEntries(rows.map(({ name, value }) => [name, value])) };
}

export async function changeRates(tx: Tx, admin: Actor, { seen, ...given }: RatesChange): Promise<Rates> {
  // A rate that was never set has no row to lock.
  await lockSettings(tx);
  const stored = await readRates(tx);
  const rows = rateNames
    .filter((name) => given[name] !== undefined)
    .map((name) => ({ name, value: given[name] ?? startingRates[name] }));
  const change = checkEdit(stored, { ...Object.fromEntries(rows.map(({ name, value }) => [name, value])), seen });

  if (rows.length > 0) {
    await tx.db
      .insertInto('calculatorRates')
      .values(rows)
      .onConflict((conflict) => conflict.column('name').doUpdateSet((eb) => ({ value: eb.ref('excluded.value') })))
      .execute();
  }
  await audit(tx, admin.id, 'settings.update', 'calculators', change);
  return { ...stored, ...change };
}
