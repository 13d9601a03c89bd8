import type { DeliverySettings, DeliverySettingsChange } from '../../../contract/api/delivery/fees.ts';
import { toPiastres, toPounds } from '../../../contract/rules/money.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { lockSettings, readSettings } from '../settings/queries.ts';
import { setDefaultFee } from '../settings/shipping-fees.ts';
import { listZones } from './zone-rates.ts';

const pickUpFields = ['pickUpState', 'pickUpCity', 'pickUpAddress', 'pickUpHours'] as const;

export async function readDeliverySettings(scope: Scope): Promise<DeliverySettings> {
  const { shippingFee, isShippingSet } = await readSettings(scope);
  const row = await scope.db.selectFrom('deliverySettings').selectAll().executeTakeFirstOrThrow();
  return {
    ...row,
    isShippingSet,
    shippingFee: toPounds(shippingFee),
    stepFee: row.stepFee && toPounds(row.stepFee),
    floorFee: row.floorFee && toPounds(row.floorFee),
    freeFrom: row.freeFrom && toPounds(row.freeFrom),
    zones: await listZones(scope),
  };
}

export async function updateDeliverySettings(tx: Tx, admin: Actor, edit: DeliverySettingsChange): Promise<void> {
  await lockSettings(tx);
  const stored = await readDeliverySettings(tx);
  const change = checkEdit(stored, edit);
  const { shippingFee, stepFee, floorFee, freeFrom, ...others } = change;

  const blank = pickUpFields.filter((name) => (change[name] === undefined ? stored[name] : change[name]) === null);
  if (blank[0] && blank.length < pickUpFields.length) throw badField(blank[0], 'wholePickUp');

  if (shippingFee !== undefined) await setDefaultFee(tx, toPiastres(shippingFee));
  await tx.db
    .updateTable('deliverySettings')
    .set({
      ...others,
      includedKg: change.includedKg ?? stored.includedKg,
      stepFee: stepFee && toPiastres(stepFee),
      floorFee: floorFee && toPiastres(floorFee),
      freeFrom: freeFrom && toPiastres(freeFrom),
    })
    .execute();
  await audit(tx, admin.id, 'settings.update', 'delivery', change);
}
