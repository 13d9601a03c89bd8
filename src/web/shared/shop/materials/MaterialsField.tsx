import { Store } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { unitPrice } from '../../../../contract/rules/shop/prices/unit-price.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { FieldError } from '../../../ui/forms/Field.tsx';
import { ProductPhoto } from '../ProductPhoto.tsx';
import { Quantity } from '../quantity/Quantity.tsx';
import { PickedNote } from './PickedNote.tsx';
import { completePicked, type Picked, PickedQuantity } from './PickedQuantity.tsx';
import { CalculatorButton } from './CalculatorButton.tsx';
import { ProductPicker } from './ProductPicker.tsx';
import { useMaterialsTexts } from './texts.ts';

interface Props {
  picked: Picked[];
  error?: string;
  /** What is wrong with one line's quantity. */
  errorAt: (index: number) => string | undefined;
  hasNotes?: boolean;
  onChange: (picked: Picked[]) => void;
}

/** The products that a worker proposes, or that a menu item suggests. */
export function MaterialsField({ picked: given, error, errorAt, hasNotes, onChange }: Props) {
  const t = useMaterialsTexts();
  const format = useFormat();
  const [isPicking, setPicking] = useState(false);
  const picked = given.map(completePicked);
  const setNote = (line: Picked, note: string) =>
    onChange(picked.map((other) => (other === line ? { ...line, note } : other)));

  return (
    <div data-fault={error && ''} className="flex flex-col gap-2">
      {picked.map((line, index) => (
        <div key={line.productId} data-fault={errorAt(index) && ''} className="flex flex-col gap-1 border-b pb-2">
          <div className="flex items-center gap-2 text-sm">
            <ProductPhoto url={line.image} sizes="48px" className="size-12" />
            <p className="min-w-0 flex-1 leading-snug">
              <bdi className="font-bold">{line.name}</bdi>
              <span className="block text-xs text-muted">
                <Quantity value={line.quantity} of={line} /> × {format.pounds(unitPrice(line, line.quantity))}
              </span>
            </p>
          </div>
          <div className="flex flex-wrap items-center gap-2">
            {hasNotes && <PickedNote line={line} onChange={(note) => setNote(line, note)} />}
            <PickedQuantity line={line} picked={picked} onChange={onChange} className="ms-auto w-38 text-base" />
          </div>
          <FieldError>{errorAt(index)}</FieldError>
        </div>
      ))}
      <Button variant="tint" icon={Store} onClick={() => setPicking(true)}>
        {t('addMaterials')}
      </Button>
      <CalculatorButton picked={picked} onChange={onChange} />
      {picked.length > 0 && <p className="text-xs text-muted">{t('materialsNote')}</p>}
      <FieldError>{error}</FieldError>
      {/* Outside the form, or Enter in its search would send that. */}
      {isPicking &&
        createPortal(
          <ProductPicker picked={picked} onChange={onChange} onClose={() => setPicking(false)} />,
          document.body,
        )}
    </div>
  );
}
