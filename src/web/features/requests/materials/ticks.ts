import { useState } from 'react';
import type { Material, Proposal } from '../../../../contract/materials.ts';
import { toPiastres, toPounds } from '../../../../contract/money.ts';
import { obstacleToBuying } from '../../../../contract/product-rules.ts';
import { readDraft, saveDraft } from '../../../platform/drafts.ts';

export const canBuy = (material: Material) => !obstacleToBuying(material, material.quantity);

/** Only to show. The server adds up what counts, and refuses if that is not what she saw. */
export function addUp(...amounts: number[]): number {
  return toPounds(amounts.reduce((sum, amount) => sum + toPiastres(amount), 0));
}

export type Ticks = ReturnType<ReturnType<typeof useTicks>>;

/** Which of each proposal's materials she wants. All of them, until she unticks one, which a reload remembers. */
export function useTicks(draft: string) {
  const [unticked, setUnticked] = useState(() => readDraft<Record<number, number[]>>(draft));

  return ({ id, materials, shippingFee }: Proposal & { id: number }) => {
    const without = unticked[id] ?? [];
    const chosen = materials.filter((material) => canBuy(material) && !without.includes(material.productId));
    const shipping = chosen.length > 0 ? shippingFee : 0;
    return {
      materials,
      chosen,
      shipping,
      total: addUp(shipping, ...chosen.map(({ lineTotal }) => lineTotal)),
      set: (productId: number, isWanted: boolean): void => {
        const next = {
          ...unticked,
          [id]: isWanted ? without.filter((other) => other !== productId) : [...without, productId],
        };
        setUnticked(next);
        saveDraft(draft, next);
      },
    };
  };
}

/** For the body of an accept or an approval. */
export function choiceOf({ chosen, total }: Ticks, orderPaymentMethod: string) {
  return { materialProductIds: chosen.map(({ productId }) => productId), orderPaymentMethod, expectedTotal: total };
}
