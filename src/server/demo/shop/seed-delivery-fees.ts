import { updateDeliverySettings } from '../../features/delivery/delivery-settings.ts';
import { saveZone } from '../../features/delivery/zone-rates.ts';
import { findDistrictIn } from '../../features/places/queries.ts';
import type { Actor, Tx } from '../../platform/context.ts';

const outskirts = [
  ['EG-GZ', '6 أكتوبر'],
  ['EG-C', 'الشروق'],
] as const;

/** At these rates, 20 bags of cement to a fourth floor in Cairo cost 35 for the trip, 270 for the weight and 400 for the stairs. */
export async function setDeliveryFees(tx: Tx, admin: Actor): Promise<void> {
  await updateDeliverySettings(tx, admin, {
    includedKg: 100,
    stepKg: 50,
    stepFee: 15,
    heavyKg: 50,
    floorFee: 5,
    freeFrom: 10_000,
    pickUpState: 'EG-C',
    pickUpCity: 'البساتين',
    pickUpAddress: 'مخزن تجريبي، 20 شارع الجزائر',
    pickUpHours: 'من السبت للخميس، 9 الصبح لـ 8 بالليل',
  });
  await saveZone(tx, admin, { state: 'EG-ALX', stepFee: 25 });
  await saveZone(tx, admin, { state: 'EG-ASN', stepFee: 50 });
  for (const [state, name] of outskirts) {
    const district = await findDistrictIn(tx, state, name);
    await saveZone(tx, admin, { districtId: district?.id, fee: 55, stepFee: 20 });
  }
}
