import { Check } from 'lucide-react';
import { useId, useState } from 'react';
import { cleanLine } from '../../../contract/rules/input.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { isLinePrice, parsePounds } from '../../../contract/rules/money.ts';
import type { Measure } from '../../../contract/rules/projects/measures.ts';
import { hasThreeDecimalsAtMost } from '../../../contract/rules/shop/quantity.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLang } from '../../i18n/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../ui/Dialog.tsx';
import { Checkbox, Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { FieldError, TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { PriceField } from '../../ui/forms/PriceField.tsx';
import { Stepper } from '../../ui/forms/Stepper.tsx';
import { type Line, measuresFor, totalOf } from './lines.ts';
import { type ReadyLine, says, units } from './ready-lines.ts';
import { useLineTexts } from './texts.ts';

/** A line that has no price yet is being added. */
export type OpenLine = Omit<Line, 'unitPrice'> & { unitPrice?: number };

interface Props {
  line: OpenLine;
  /** Without one, the worker words the line. */
  ready: ReadyLine | undefined;
  measures: Measure[];
  onDone: (line: Line) => void;
  onClose: () => void;
}

/** One line's quantity and price. */
export function LineSheet({ line, ready, measures, onDone, onClose }: Props) {
  const t = useLineTexts();
  const format = useFormat();
  const lang = useLang();
  const id = useId();
  const [title, setTitle] = useState(line.title);
  const [unit, setUnit] = useState(line.unit);
  const [quantity, setQuantity] = useState(line.quantity);
  const [isQuantityBad, setQuantityBad] = useState(false);
  const [typedPrice, setTypedPrice] = useState(line.unitPrice === undefined ? '' : String(Math.abs(line.unitPrice)));
  const [isDeduction, setDeduction] = useState((line.unitPrice ?? 0) < 0);
  const [attempts, setAttempts] = useState(0);

  const price = parsePounds(typedPrice);
  const priced = isLinePrice(price) && {
    title: cleanLine(title),
    quantity,
    unit,
    unitPrice: isDeduction ? 0 - Math.abs(price) : price,
  };
  const isLumpSum = unit === '' || says(unit, units.lumpSum);
  const measured = measuresFor({ unit }, ready, measures);

  function changeQuantity(next: number | null): void {
    const isSound = next !== null && next > 0 && next <= limits.lineQuantity && hasThreeDecimalsAtMost(next);
    setQuantityBad(!isSound);
    if (isSound) setQuantity(next);
  }

  return (
    <Dialog title={line.title || t('ownLine')} onClose={onClose}>
      <Form
        attempt={String(attempts)}
        className="gap-3!"
        onSubmit={(event) => {
          event.preventDefault();
          // React would pass it on to the form that the editor is in.
          event.stopPropagation();
          setAttempts(attempts + 1);
          if (priced && priced.title && !isQuantityBad) onDone(priced);
        }}
      >
        {!ready && (
          <>
            <TextField
              label={t('title')}
              value={title}
              maxLength={limits.nameLength}
              error={attempts > 0 && !cleanLine(title) ? t('titleMissing') : undefined}
              onChange={({ target }) => setTitle(target.value)}
            />
            <ChoiceGroup label={t('unit')} className="grid-cols-4 gap-1!">
              {Object.values(units).map((one) => (
                <Choice key={one.en} name={`${id}unit`} checked={says(unit, one)} onChange={() => setUnit(one[lang])}>
                  {one[lang]}
                </Choice>
              ))}
            </ChoiceGroup>
          </>
        )}
        <div
          data-fault={isQuantityBad ? '' : undefined}
          onInput={() => setQuantityBad(false)}
          className="flex flex-col gap-1.5"
        >
          <div className="flex items-center justify-between gap-3">
            <p className="text-sm font-bold">{t('quantity')}</p>
            <Stepper
              label={t('quantity')}
              value={quantity}
              least={Math.min(quantity, 1)}
              unit={unit}
              className="w-48"
              onChange={changeQuantity}
              onOffStep={changeQuantity}
            />
          </div>
          <FieldError>{isQuantityBad ? t('badQuantity', { most: limits.lineQuantity }) : undefined}</FieldError>
        </div>
        {measured.length > 0 && (
          <ChoiceGroup label={t('measured')} isLabelHidden className="auto-cols-fr grid-flow-col">
            {measured.map((measure) => (
              <Choice
                key={measure.quantity}
                name={`${id}measure`}
                checked={measure.quantity === quantity}
                onChange={() => changeQuantity(measure.quantity)}
              >
                {t(measure.name)}: {measure.quantity}
                <span className="w-full text-xs font-medium">{t(measure.isEstimate ? 'roughly' : 'measured')}</span>
              </Choice>
            ))}
          </ChoiceGroup>
        )}
        <PriceField
          label={isLumpSum ? t('price') : t('pricePer', { unit })}
          hasKeypad
          step={isLumpSum ? undefined : 5}
          typed={typedPrice}
          value={typedPrice}
          error={attempts > 0 && !priced ? t('badPrice') : undefined}
          onChange={({ target }) => setTypedPrice(target.value)}
          onStep={setTypedPrice}
        />
        {!ready && (
          <Checkbox checked={isDeduction} onChange={({ target }) => setDeduction(target.checked)}>
            {t('isDeduction')}
          </Checkbox>
        )}
        <SheetFoot>
          <Button type="submit" icon={Check} className="min-h-14">
            <span className="flex-1 text-start">{t(line.unitPrice === undefined ? 'add' : 'keep')}</span>
            {priced && format.pounds(Math.abs(totalOf(priced)))}
          </Button>
        </SheetFoot>
      </Form>
    </Dialog>
  );
}
