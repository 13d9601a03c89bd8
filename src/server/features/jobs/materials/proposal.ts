import type { Material, Proposal } from '../../../../contract/api/jobs/materials.ts';
import type { Tariff } from '../../../../contract/rules/shop/delivery/delivery-fee.ts';
import { priceMaterials } from '../../../../contract/rules/shop/price-materials.ts';
import type { Trip } from '../../orders/companions.ts';

const ownTrip = { travelsWith: null, alongKg: null, floor: null, hasLift: null };

/** Materials with what their delivery depends on. Without a tariff, the place is not known yet. */
export function toProposal(materials: Material[], tariff: Tariff | undefined, trip?: Trip): Proposal {
  const delivery = tariff ? { tariff, ...(trip ?? ownTrip) } : null;
  const shippingFee = materials.length > 0 ? priceMaterials(materials, delivery).shippingFee : (tariff?.baseFee ?? 0);
  return { materials, delivery, shippingFee };
}
