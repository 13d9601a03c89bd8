import { useState } from 'react';
import type { Material, Proposal } from '../../../../contract/api/jobs/materials.ts';
import { priceBasketInPounds } from '../../../../contract/rules/basket.ts';
import { toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import { obstacleToBuying } from '../../../../contract/rules/product-rules.ts';
import { readDraft, saveDraft } from '../../../platform/storage/drafts.ts';

export const canBuy = (material: Material) => !obstacleToBuying(material, material.quantity);

/** Only to show. The server adds up what counts, and refuses if that is not what she saw. */
export function addUp(...amounts: number[]): number {
  return toPounds(amounts.reduce((sum, amount) => sum + toPiastres(amount), 0));
}

export type TicksOf = ReturnType<typeof useTicks>;
export type Ticks = ReturnType<TicksOf>;

/** Which of each proposal's materials she wants: all that she has not `ordered` already, until she says otherwise. A reload remembers. */
export function useTicks(draft: string, ordered: number[] = []) {
  const [said, setSaid] = useState(() => readDraft<Record<number, Record<number, boolean>>>(draft));

  return ({ id, materials, shippingFee }: Proposal & { id: number }) => {
    const isWanted = ({ productId }: Material) => said[id]?.[productId] ?? !ordered.includes(productId);
    const chosen = materials.filter((material) => canBuy(material) && isWanted(material));
    const { shippingFee: shipping, total } = priceBasketInPounds(chosen, shippingFee);
    return {
      materials,
      ordered,
      chosen,
      shipping,
      total,
      set: (lines: Material[], isTicked: boolean): void => {
        const changes = Object.fromEntries(lines.map(({ productId }) => [productId, isTicked]));
        const next = { ...said, [id]: { ...said[id], ...changes } };
        setSaid(next);
        saveDraft(draft, next);
      },
    };
  };
}

/** For the body of an accept or an approval. */
export function choiceOf({ chosen, total }: Ticks, orderPaymentMethod: string) {
  return {
    materialProductIds: chosen.map(({ productId }) => productId),
    orderPaymentMethod,
    expectedTotal: total,
    expectedPrices: chosen.map(({ productId, price }) => ({ productId, price })),
  };
}
