import { type ComponentProps, useState } from 'react';
import { createPortal } from 'react-dom';
import { addQuantities, nearestQuantities } from '../../../../contract/rules/shop/quantity.ts';
import { formatQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Stepper } from '../../../ui/forms/Stepper.tsx';
import { toast } from '../../../ui/toasts.ts';
import { type Measured, Quantity } from './Quantity.tsx';
import { useQuantityTexts } from './texts.ts';

interface Props extends Omit<ComponentProps<typeof Stepper>, 'step' | 'onOffStep'> {
  of: Measured;
  /** It bounds only what is suggested. `onChange` decides what to do with more. */
  most: number;
}

/** A product's quantity, in its steps. For one that is typed off the step, it offers the nearest two. */
export function QuantityChooser({ of, most, ...stepper }: Props) {
  const t = useQuantityTexts();
  const [refused, setRefused] = useState<number>();
  const { least, value, onChange } = stepper;
  const step = of.quantityStep;

  function refuse(typed: number | null): void {
    if (typed !== null && typed > 0) setRefused(typed);
    else toast(t('notANumber', { example: addQuantities(least, step, step) }), 'danger');
  }

  function choose(quantity: number): void {
    setRefused(undefined);
    if (quantity !== value) onChange(quantity);
  }

  return (
    <>
      <Stepper {...stepper} step={step} onOffStep={step === 1 ? undefined : refuse} />
      {refused !== undefined &&
        createPortal(
          <Dialog title={t('chooseNearest')} onClose={() => setRefused(undefined)}>
            <p>{t('offStep', { step: formatQuantity(step, of), typed: refused })}</p>
            <div className="grid auto-cols-fr grid-flow-col gap-2">
              {nearestQuantities(refused, { step, least, most: Math.max(most, least) }).map((quantity) => (
                <Button key={quantity} variant="tint" onClick={() => choose(quantity)}>
                  <Quantity value={quantity} of={of} />
                </Button>
              ))}
            </div>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
