import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import type { ComponentProps } from 'react';
import { limits } from '../../../contract/rules/limits.ts';
import { parsePounds } from '../../../contract/rules/money.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { IconButton } from '../Button.tsx';
import { controlStyle, Field, type FieldProps } from './Field.tsx';
import { PriceKeypad } from './Keypad.tsx';

interface Props extends FieldProps, ComponentProps<'input'> {
  /** What is typed now. */
  typed: string;
  hasKeypad?: boolean;
  /** In pounds. */
  step?: number;
  onStep: (typed: string) => void;
}

/** A price that can be set with no typing, in steps of 50 pounds unless another step is given. */
export function PriceField({ typed, hasKeypad, step = 50, onStep, ...props }: Props) {
  const t = useCommonTexts();
  const steps = (parsePounds(typed) ?? 0) / step;
  const stepTo = (count: number) => onStep(String(Math.min(Math.max(count, 1) * step, limits.labourMaxPounds)));
  const stepperStyle = 'size-13! bg-petrol-100 text-petrol-700 hover:bg-petrol-200';

  return (
    <Field<ComponentProps<'input'>>
      {...props}
      control={(input) => (
        <>
          {' '}
          <div className="flex gap-2 ltr:flex-row-reverse">
            <IconButton
              icon={Plus}
              label={t('more')}
              onClick={() => stepTo(Math.floor(steps) + 1)}
              className={stepperStyle}
            />
            <div className="relative min-w-0 flex-1">
              <input
                dir="ltr"
                inputMode="decimal"
                autoComplete="off"
                className={clsx(controlStyle, 'px-12 text-center text-2xl font-extrabold')}
                {...input}
              />
              <span className="pointer-events-none absolute inset-y-0 end-3 flex items-center text-sm text-muted">
                {t('currency')}
              </span>
            </div>
            <IconButton
              icon={Minus}
              label={t('less')}
              onClick={() => stepTo(Math.ceil(steps) - 1)}
              className={stepperStyle}
            />
          </div>
          {hasKeypad && <PriceKeypad typed={typed} onChange={onStep} />}
        </>
      )}
    />
  );
}
