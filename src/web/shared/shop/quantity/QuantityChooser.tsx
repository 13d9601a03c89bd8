import { type ComponentProps, useState } from 'react';
import { createPortal } from 'react-dom';
import { addQuantities } from '../../../../contract/rules/shop/quantity.ts';
import { unitFor } from '../../../../contract/rules/shop/quantity-texts.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Stepper } from '../../../ui/forms/Stepper.tsx';
import { toast } from '../../../ui/toasts.ts';
import type { Measured } from './Quantity.tsx';
import { useQuantityTexts } from './texts.ts';

const NearestSheet = laterSheet(async () => (await import('./NearestSheet.tsx')).NearestSheet);

interface Props extends Omit<ComponentProps<typeof Stepper>, 'step' | 'unit' | 'onOffStep'> {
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
      <Stepper {...stepper} step={step} unit={unitFor(value, of)} onOffStep={step === 1 ? undefined : refuse} />
      {refused !== undefined &&
        createPortal(
          <NearestSheet
            of={of}
            typed={refused}
            least={least}
            most={most}
            onChoose={choose}
            onClose={() => setRefused(undefined)}
          />,
          document.body,
        )}
    </>
  );
}
