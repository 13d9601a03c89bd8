import { nearestQuantities } from '../../../../contract/rules/shop/quantity.ts';
import { formatQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { type Measured, Quantity } from './Quantity.tsx';

const useTexts = defineTexts({
  chooseNearest: { ar: 'اختار أقرب كمية', en: 'Choose the nearest' },
  offStep: {
    ar: 'بيتباع بمضاعفات {{step}}، فما ينفعش {{typed}}.',
    en: 'It is sold in multiples of {{step}}, so {{typed}} will not do.',
  },
});

interface Props {
  of: Measured;
  typed: number;
  least: number;
  most: number;
  onChoose: (quantity: number) => void;
  onClose: () => void;
}

/** Offers the two quantities on either side of one that is off the step. */
export function NearestSheet({ of, typed, least, most, onChoose, onClose }: Props) {
  const t = useTexts();
  const step = of.quantityStep;
  return (
    <Dialog title={t('chooseNearest')} onClose={onClose}>
      <p>{t('offStep', { step: formatQuantity(step, of), typed })}</p>
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        {nearestQuantities(typed, { step, least, most: Math.max(most, least) }).map((quantity) => (
          <Button key={quantity} variant="tint" onClick={() => onChoose(quantity)}>
            <Quantity value={quantity} of={of} />
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
