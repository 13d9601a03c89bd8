import clsx from 'clsx';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import type { Calculator } from '../../../contract/api/calculators/calculators.ts';
import { AddAllToCart } from '../../features/cart/AddAllToCart.tsx';
import { RoomCalculator } from '../../shared/calculators/RoomCalculator.tsx';

interface Props {
  calculator: Calculator;
  /** The place of the page's main action on a phone. */
  bar: HTMLElement | null;
  /** It is still the calculator of the variant that was shown before. */
  isStale: boolean;
}

/**
 * The calculator on a product's page. Once the buyer uses it, "add all" becomes the phone's main action: otherwise the
 * amber button under "you need 3 gallons" would add one. A remembered room alone does not change what that button does.
 */
export function CartCalculator({ calculator, bar, isStale }: Props) {
  const [isInUse, setInUse] = useState(false);
  // The air conditioner that suits the room may not be the one that the page sells.
  const takenBar = isInUse && calculator.kind !== 'ac' ? bar : null;

  return (
    <RoomCalculator
      calculator={calculator}
      isOnProductPage
      onUse={() => setInUse(true)}
      action={(lines) => (
        <AddAllToCart lines={lines}>
          {(button) => (
            <>
              <div className={clsx(takenBar && 'max-md:hidden')}>{button('primary')}</div>
              {takenBar && createPortal(<div inert={isStale}>{button('main')}</div>, takenBar)}
            </>
          )}
        </AddAllToCart>
      )}
    />
  );
}
