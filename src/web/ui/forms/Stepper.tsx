import clsx from 'clsx';
import { Minus, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { parseNumber } from '../../../contract/rules/input.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { IconButton } from '../Button.tsx';
import { toast } from '../toasts.ts';

interface Props {
  label: string;
  value: number;
  /** Below this, a step down goes to zero. */
  least: number;
  /** The label of the step down to zero. Without it, the quantity cannot go to zero. */
  removeLabel?: string;
  isOnDark?: boolean;
  className?: string;
  onChange: (value: number) => void;
}

/** A quantity that can be tapped up and down, or typed when it is large, such as 200 metres. */
export function Stepper({ label, value, least, removeLabel, isOnDark, className, onChange }: Props) {
  const t = useCommonTexts();
  const [typed, setTyped] = useState<string>();
  const isLast = value <= least && removeLabel !== undefined;

  function commit(): void {
    setTyped(undefined);
    if (!typed?.trim()) return;
    const number = parseNumber(typed);
    if (number === null || !Number.isInteger(number) || number < 0) toast(t('wholeNumber'), 'danger');
    else if (number !== value) onChange(number);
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
      <IconButton icon={Plus} label={t('more')} onClick={() => onChange(value + 1)} />
      <input
        aria-label={label}
        inputMode="numeric"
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
        className="w-0 flex-1 rounded-control text-center font-extrabold -outline-offset-4!"
      />
      <IconButton
        icon={isLast ? Trash2 : Minus}
        label={isLast ? removeLabel : t('less')}
        onClick={() => onChange(isLast ? 0 : Math.max(value - 1, least))}
      />
    </div>
  );
}
