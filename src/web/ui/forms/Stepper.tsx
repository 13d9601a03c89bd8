import clsx from 'clsx';
import { Minus, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { addQuantities, isOnStep, roundDownToStep, roundUpToStep } from '../../../contract/rules/shop/quantity.ts';
import { readAmount } from '../../../contract/rules/typed-amount.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { IconButton } from '../Button.tsx';
import { toast } from '../toasts.ts';

interface Props {
  label: string;
  value: number;
  /** Below this, a step down goes to zero. */
  least: number;
  step?: number;
  /** Shown under the number. */
  unit?: string;
  /** The label of the step down to zero. Without it, the quantity cannot go to zero. */
  removeLabel?: string;
  isOnDark?: boolean;
  className?: string;
  onChange: (value: number) => void;
  /** Hears what was typed, if that is off the step or no number. Without it, the user is asked for a whole number. */
  onOffStep?: (typed: number | null) => void;
}

/** A quantity that can be tapped up and down, or typed when it is large, such as 200 metres. */
export function Stepper(props: Props) {
  const { label, value, least, step = 1, unit = '', removeLabel, isOnDark, className, onChange, onOffStep } = props;
  const t = useCommonTexts();
  const [typed, setTyped] = useState<string>();
  const isLast = value <= least && removeLabel !== undefined;
  // The value itself is off the step if that has changed since.
  const above = addQuantities(roundDownToStep(value, step), step);
  const below = addQuantities(roundUpToStep(value, step), -step);

  function commit(): void {
    setTyped(undefined);
    if (!typed?.trim()) return;
    const number = readAmount(typed, unit);
    if (number === value) return;
    if (number !== null && number >= 0 && isOnStep(number, step)) onChange(number);
    else if (onOffStep) onOffStep(number);
    else toast(t('wholeNumber'), 'danger');
  }

  return (
    <div
      role="group"
      aria-label={label}
      className={clsx(
        'relative flex rounded-control ltr:flex-row-reverse',
        isOnDark ? 'bg-petrol-700 on-dark' : 'bg-petrol-100 text-petrol-700',
        className,
      )}
    >
      <IconButton icon={Plus} label={t('more')} onClick={() => onChange(above)} />
      <input
        aria-label={label}
        inputMode={Number.isInteger(step) ? 'numeric' : 'decimal'}
        autoComplete="off"
        dir="ltr"
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          commit();
        }}
        className={clsx(
          'w-0 flex-1 rounded-control text-center font-extrabold -outline-offset-4!',
          unit && 'pb-4',
          String(value).length > 5 && 'not-focus:text-xs',
        )}
      />
      <span className="pointer-events-none absolute inset-x-7 bottom-0.5 truncate text-center text-xs">{unit}</span>
      <IconButton
        icon={isLast ? Trash2 : Minus}
        label={isLast ? removeLabel : t('less')}
        onClick={() => onChange(isLast ? 0 : Math.max(below, least))}
      />
    </div>
  );
}
