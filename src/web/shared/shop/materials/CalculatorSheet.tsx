import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import type { CalculatorKind } from '../../../../contract/rules/calculators/facts.ts';
import { costOf, type Purchase } from '../../../../contract/rules/calculators/packs.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import { formatQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { toast } from '../../../ui/toasts.ts';
import { CalculatorChooser } from '../../calculators/CalculatorChooser.tsx';
import { useCalculatorTexts } from '../../calculators/texts.ts';
import { type Picked, toPicked } from './PickedQuantity.tsx';

export interface Props {
  picked: Picked[];
  onChange: (picked: Picked[]) => void;
  onClose: () => void;
}

export function CalculatorSheet({ kinds, ...props }: Props & { kinds: CalculatorKind[] }) {
  const t = useCalculatorTexts();
  return (
    <Dialog title={t('pageTitle')} onClose={props.onClose}>
      <CalculatorChooser kinds={kinds} action={(lines) => <AddToMaterials lines={lines} {...props} />} />
    </Dialog>
  );
}

interface AddProps extends Props {
  lines: (Purchase<Product> & { note?: string })[];
  isBusy?: boolean;
  /** Something must be chosen first, among the `children`, which stay in view with the button. */
  isIncomplete?: boolean;
  children?: ReactNode;
}

/** A product that is there already gets the new quantity, so that working it out again corrects it. */
export function AddToMaterials({ lines, picked, isBusy, isIncomplete, children, onChange, onClose }: AddProps) {
  const t = useCalculatorTexts();
  const format = useFormat();
  const pickedAs = ({ id }: Product) => picked.find(({ productId }) => productId === id);

  function add(): void {
    const kept = picked.map((old) => {
      const line = lines.find(({ product }) => product.id === old.productId);
      return { ...old, quantity: line?.quantity ?? old.quantity, note: line?.note ?? old.note };
    });
    const added = lines.filter(({ product }) => !pickedAs(product));
    const all = [
      ...kept,
      ...added.map(({ product, quantity, note = null }) => ({ ...toPicked(product, quantity), note })),
    ];
    const leftOut = all.splice(limits.materialLines).map(({ name }) => name);
    if (leftOut.length > 0) toast(t('noRoomFor', { name: format.list(leftOut), most: limits.materialLines }), 'danger');
    onChange(all);
    onClose();
  }

  return (
    <SheetFoot>
      {children}
      {lines.map(({ product, quantity }) => {
        const old = pickedAs(product)?.quantity ?? quantity;
        const [before = '', after = ''] = [old, quantity].map((value) => formatQuantity(value, product));
        return (
          old !== quantity && (
            <p key={product.id} className="text-xs text-amber-800">
              {t('replaces', { name: product.name, old: before, quantity: after })}
            </p>
          )
        );
      })}
      <Button icon={Check} isBusy={isBusy} disabled={isIncomplete} onClick={add} className="min-h-14">
        <span className="flex-1 text-start">{t('addToMaterials')}</span>
        {format.pounds(toPounds(costOf(...lines)))}
      </Button>
    </SheetFoot>
  );
}
