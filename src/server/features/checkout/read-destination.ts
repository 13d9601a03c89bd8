import type { Checkout } from '../../../contract/api/orders/orders.ts';
import { readFloor } from '../../../contract/rules/places/floor.ts';
import type { Tx } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { readPickUp } from '../delivery/pick-up.ts';
import { findZone } from '../delivery/zone.ts';
import { checkPin } from '../places/check-pin.ts';
import { requireDistrict } from '../places/queries.ts';

/** Where the goods change hands, as the order keeps it: the buyer's door, or the shop's counter. */
export function readDestination(tx: Tx, form: Checkout) {
  return form.isPickUp ? readCounter(tx) : readDoor(tx, form);
}

async function readCounter(tx: Tx) {
  const pickUp = await readPickUp(tx);
  if (!pickUp) throw badField('isPickUp', 'noPickUp');
  const { state, city, address: shippingAddress } = pickUp;
  const unknown = { districtId: null, lat: null, long: null, floor: null, hasLift: null };
  return { isPickUp: true, state, city, shippingAddress, ...unknown };
}

async function readDoor(tx: Tx, form: Checkout) {
  const { state, city, shippingAddress, lat = null, long = null, floor = null, hasLift = null } = form;
  if (!state || !city || !shippingAddress) throw badField('shippingAddress', 'required');
  if (form.districtId && (await requireDistrict(tx, form.districtId)).city !== state)
    throw badField('districtId', 'district');
  const districtId = (await findZone(tx, form))?.districtId ?? null;
  await checkPin(tx, form, districtId);

  const written = readFloor(form.addressParts?.floor ?? '');
  if (floor !== null && written !== null && floor !== written) throw badField('floor', 'otherFloor');
  return { isPickUp: false, state, city, shippingAddress, districtId, lat, long, floor, hasLift };
}
