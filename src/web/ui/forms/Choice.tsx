import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Count } from '../Badge.tsx';
import { FieldError } from './FieldError.tsx';

interface GroupProps {
  label: string;
  isLabelHidden?: boolean;
  error?: string;
  /** Classes that lay the choices out. */
  className?: string;
  children: ReactNode;
}

export function ChoiceGroup({ label, isLabelHidden, error, className, children }: GroupProps) {
  return (
    <fieldset data-fault={error && ''} className="flex min-w-0 flex-col gap-1.5">
      <legend className={isLabelHidden ? 'sr-only' : 'mb-1.5 text-sm font-bold'}>{label}</legend>
      <div className={clsx('grid gap-2', className)}>{children}</div>
      <FieldError>{error}</FieldError>
    </fieldset>
  );
}

const tones = {
  petrol:
    'has-checked:border-petrol-700 has-checked:bg-petrol-100 has-checked:text-petrol-700 has-checked:inset-ring-petrol-700',
  success:
    'has-checked:border-success has-checked:bg-success-100 has-checked:text-success has-checked:inset-ring-success',
  danger: 'has-checked:border-danger has-checked:bg-danger-100 has-checked:text-danger has-checked:inset-ring-danger',
};

/** The real input lies invisibly over its tile, so taps, keys and screen readers all use a native control. */
const unseen = 'absolute inset-0 size-full cursor-pointer appearance-none opacity-0 disabled:cursor-default';

interface ChoiceProps extends ComponentProps<'input'> {
  tone?: keyof typeof tones;
  /** A picture above a word, with a tick when chosen. */
  isTile?: boolean;
  /** Ignored here, since the group shows the error. It is accepted so that a field's props can be spread whole. */
  error?: string;
}

/** A radio button, or with `type="checkbox"` a checkbox, drawn as a chip or a tile. */
export function Choice({ tone = 'petrol', isTile, error: _error, className, children, ...input }: ChoiceProps) {
  return (
    <label
      className={clsx(
        'group relative flex min-h-12 items-center justify-center rounded-control border bg-white px-1.5 py-1.5 text-center text-sm leading-snug font-bold transition',
        'has-checked:inset-ring has-focus-visible:focus-ring has-disabled:border-sand-100 has-disabled:bg-sand-100 has-disabled:text-muted',
        isTile ? 'flex-col gap-1 rounded-card! px-0! py-3' : 'flex-wrap gap-x-1.5 border-field',
        tones[tone],
        className,
      )}
    >
      {children}
      {isTile && (
        <Check
          size={22}
          className="absolute start-1.5 top-1.5 hidden rounded-lg bg-petrol-700 p-0.5 text-white group-has-checked:block"
        />
      )}
      <input type="radio" className={unseen} {...input} />
    </label>
  );
}

export function Checkbox({ children, ...input }: ComponentProps<'input'>) {
  return (
    <label className="group relative flex min-h-12 items-center gap-3 rounded-control has-focus-visible:focus-ring">
      <Check
        size={24}
        className="rounded-md border border-field bg-white p-0.5 text-white group-has-checked:border-petrol-700 group-has-checked:bg-petrol-700"
      />
      {children}
      <input type="checkbox" className={unseen} {...input} />
    </label>
  );
}

interface FilterProps<Value> {
  label: string;
  options: { value: Value; label: string; count?: number }[];
  /** Classes that lay the chips out, when they need more than one row. */
  className?: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** A row of chips, one of them chosen. */
export function Filter<Value extends string>({
  label,
  options,
  value,
  onChange,
  className = 'auto-cols-fr grid-flow-col',
}: FilterProps<Value>) {
  return (
    <ChoiceGroup label={label} isLabelHidden className={className}>
      {options.map((option) => (
        <Choice
          key={option.value}
          name={label}
          checked={option.value === value}
          onChange={() => onChange(option.value)}
        >
          {option.label}
          <Count value={option.count} className="absolute -end-1 -top-1.5" />
        </Choice>
      ))}
    </ChoiceGroup>
  );
}

/** Ready-made sentences, for people who would rather not type. */
export function Phrases({
  label,
  phrases,
  typed,
  onPick,
}: {
  label: string;
  phrases: string[];
  typed: string;
  onPick: (phrase: string) => void;
}) {
  return (
    <ChoiceGroup label={label} isLabelHidden className="grid-cols-2">
      {phrases.map((phrase) => (
        <Choice key={phrase} name={label} checked={phrase === typed} onChange={() => onPick(phrase)}>
          {phrase}
        </Choice>
      ))}
    </ChoiceGroup>
  );
}
