import { useState } from 'react';
import type { City } from '../../../../contract/rules/governorates.ts';
import { readSlot, useSlotChoice } from '../../../shared/delivery/slot-choice.ts';

/** The slot for materials that are about to be ordered. Another visit time starts again from the suggested one. */
export function useMaterialsSlot(isOrdering: boolean, state: City | undefined, neededBy: string) {
  const [picked, setPicked] = useState({ neededBy, value: '' });
  const onChange = (value: string) => setPicked({ neededBy, value });
  const need = isOrdering && neededBy ? { state, neededBy } : undefined;
  const { toSend, ...choice } = useSlotChoice(need, picked.neededBy === neededBy ? picked.value : '');
  return {
    ...choice,
    neededBy,
    onChange,
    /** For the call's `deliverySlot`. It stays chosen, so that a second try asks for the same. */
    take: () => {
      onChange(toSend);
      return readSlot(toSend);
    },
  };
}
