import { useState } from 'react';
import type { Leftovers } from '../../../../contract/api/jobs/bill.ts';
import type { Material, Proposal } from '../../../../contract/api/jobs/materials.ts';
import { priceBasketInPounds } from '../../../../contract/rules/shop/basket.ts';
import type { Stairs } from '../../../../contract/rules/shop/delivery/delivery-fee.ts';
import { priceMaterials } from '../../../../contract/rules/shop/price-materials.ts';
import { obstacleToBuying } from '../../../../contract/rules/shop/product-rules.ts';
import { addQuantities, roundUpToStep } from '../../../../contract/rules/shop/quantity.ts';
import { unitPrice } from '../../../../contract/rules/shop/prices/unit-price.ts';
import { readDraft, saveDraft } from '../../../platform/storage/drafts.ts';

export const canBuy = (material: Material) => !obstacleToBuying(material, material.quantity);

/** A proposed material, whose `quantity` and `lineTotal` are those of what ticking it would order. */
export type TickLine = Material & { proposedQuantity: number; orderedQuantity: number };

/**
 * When part of a material has been ordered already, only the rest is offered, or the least that the shop sells. If its
 * step has changed since it was proposed, it is rounded up.
 */
function toLine(material: Material, orderedQuantity: number): TickLine {
  const proposedQuantity = material.quantity;
  const line = { ...material, proposedQuantity, orderedQuantity };
  const rest = addQuantities(proposedQuantity, -orderedQuantity);
  const needed = rest > 0 ? Math.min(proposedQuantity, Math.max(rest, material.minQuantity)) : proposedQuantity;
  const quantity = roundUpToStep(needed, material.quantityStep);
  if (quantity === proposedQuantity) return line;
  // A smaller quantity may lose its quantity price.
  const price = unitPrice(material, quantity);
  return { ...line, quantity, price, lineTotal: priceBasketInPounds([{ ...material, quantity }], 0).total };
}

/** What the ticked lines cost, by the rule that the server charges by. */
function priceTicks(chosen: TickLine[], delivery: Proposal['delivery'], answered: Stairs | undefined) {
  const { floor, hasLift } = { ...delivery, ...answered };
  const stairs = { floor: floor ?? undefined, hasLift: hasLift ?? undefined };
  const { total, ...fee } = priceMaterials(chosen, delivery, stairs);
  return { total, stairs, fee: { ...fee, travelsWith: delivery?.travelsWith } };
}

export type TicksOf = ReturnType<typeof useTicks>;
export type Ticks = ReturnType<TicksOf>;

/** Which of each proposal's materials the customer wants. At first, that is all that is not `ordered` in full. A reload remembers. */
export function useTicks(draft: string, ordered: Leftovers['quantities'] = []) {
  const [choices, setChoices] = useState(() => readDraft<Record<number, Record<number, boolean>>>(draft));
  const orderedOf = ({ productId }: Material) => ordered.find((line) => line.productId === productId)?.quantity ?? 0;

  return ({ id, materials, delivery }: Proposal & { id: number }, stairs?: Stairs) => {
    const lines = materials.map((material) => toLine(material, orderedOf(material)));
    const isWanted = (line: TickLine) => choices[id]?.[line.productId] ?? line.orderedQuantity < line.proposedQuantity;
    const chosen = lines.filter((line) => canBuy(line) && isWanted(line));
    return {
      lines,
      chosen,
      ...priceTicks(chosen, delivery, stairs),
      set: (changed: Material[], isTicked: boolean): void => {
        const changes = Object.fromEntries(changed.map(({ productId }) => [productId, isTicked]));
        const next = { ...choices, [id]: { ...choices[id], ...changes } };
        setChoices(next);
        saveDraft(draft, next);
      },
    };
  };
}

/** For parts that the menu suggests, of which only those in `tickedIds` are wanted. */
export function ticksAmong(
  { materials, delivery }: Proposal,
  stairs: Stairs,
  tickedIds: number[],
  onChange: (ids: number[]) => void,
): Ticks {
  const lines = materials.map((material) => toLine(material, 0));
  const chosen = lines.filter((line) => canBuy(line) && tickedIds.includes(line.productId));
  function set(changed: Material[], isTicked: boolean): void {
    const ids = changed.map(({ productId }) => productId);
    onChange([...tickedIds.filter((id) => !ids.includes(id)), ...(isTicked ? ids : [])]);
  }
  return { lines, chosen, ...priceTicks(chosen, delivery, stairs), set };
}

/** For the body of an accept or an approval. */
export function choiceOf({ chosen, total, stairs }: Ticks, orderWayToPay: string) {
  return {
    materialProductIds: chosen.map(({ productId }) => productId),
    materialQuantities: chosen.map(({ productId, quantity }) => ({ productId, quantity })),
    ...stairs,
    orderWayToPay,
    expectedTotal: total,
    expectedPrices: chosen.map(({ productId, price }) => ({ productId, price })),
  };
}
