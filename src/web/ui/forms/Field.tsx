import clsx from 'clsx';
import { ChevronDown, CircleCheck, Eye, EyeOff, type LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { cities } from '../../../contract/rules/governorates.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { useFormat } from '../../i18n/format.ts';
import { IconButton } from '../Button.tsx';
import { FieldError } from './FieldError.tsx';

export { FieldError };

export interface FieldProps {
  label: string;
  /** For a field whose purpose a heading or a picture already shows. */
  isLabelHidden?: boolean;
  isOptional?: boolean;
  hint?: string;
  error?: string;
  className?: string;
}

export const controlStyle =
  'min-h-13 w-full min-w-0 rounded-control border border-field bg-white px-3 text-ink placeholder:text-muted data-unsaved:bg-amber-100 read-only:not-[select]:bg-sand-100 aria-invalid:border-2 aria-invalid:border-danger';

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'aria-invalid' | 'aria-describedby'>;

/** Ties a label, a hint and an error to a control, and passes the remaining props to the control. */
export function Field<Rest>({
  label,
  isLabelHidden,
  isOptional,
  hint,
  error,
  className,
  control,
  ...rest
}: FieldProps & Rest & { control: (props: Rest & ControlProps) => ReactNode }) {
  const t = useControlTexts();
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div data-fault={error && ''} className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className={isLabelHidden ? 'sr-only' : 'text-sm font-bold'}>
        {label} {isOptional && <span className="font-medium text-muted">{t('optional')}</span>}
      </label>
      {control({ ...(rest as Rest), id, 'aria-invalid': Boolean(error), 'aria-describedby': noteId })}
      <FieldError id={noteId}>{error}</FieldError>
      {hint && !error && (
        <p id={noteId} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

type InputProps = ComponentProps<'input'>;

/** Emails, phones and numbers run left to right, but line up with their labels. */
const leftToRight = '[html[dir=rtl]_&]:text-end';

/** Arabic typed into the English site, or the reverse, runs in its own direction. */
const inOwnDirection = 'not-placeholder-shown:[unicode-bidi:plaintext]';

interface TextFieldProps extends FieldProps, InputProps {
  icon?: LucideIcon;
  /** Ticks a field that has an icon. */
  isComplete?: boolean;
}

export function TextField({ icon: Icon, isComplete, ...props }: TextFieldProps) {
  const style = clsx(controlStyle, props.dir === 'ltr' ? leftToRight : inOwnDirection);
  return (
    <Field<InputProps>
      {...props}
      control={(input) =>
        Icon ? (
          <div className="relative *:[svg]:pointer-events-none *:[svg]:absolute *:[svg]:top-4">
            <Icon size={20} className="start-3 text-muted" />
            <input className={clsx(style, 'px-11')} {...input} />
            {isComplete && <CircleCheck size={20} className="end-3 text-success" />}
          </div>
        ) : (
          <input className={style} {...input} />
        )
      }
    />
  );
}

/** It avoids `type="email"`, with which browsers rewrite what was typed. */
export function EmailField(props: FieldProps & InputProps) {
  return (
    <TextField dir="ltr" inputMode="email" autoComplete="email" autoCapitalize="none" spellCheck={false} {...props} />
  );
}

export function PhoneField(props: TextFieldProps) {
  return <TextField dir="ltr" type="tel" autoComplete="tel" placeholder="01X XXXX XXXX" {...props} />;
}

export function NumberField(props: FieldProps & InputProps) {
  return <TextField dir="ltr" inputMode="decimal" autoComplete="off" {...props} />;
}

export function PasswordField(props: FieldProps & InputProps) {
  const t = useControlTexts();
  const [isShown, setShown] = useState(false);
  return (
    <Field<InputProps>
      {...props}
      control={(input) => (
        <div className="relative">
          <input
            type={isShown ? 'text' : 'password'}
            autoCapitalize="none"
            className={clsx(controlStyle, 'pe-13')}
            {...input}
          />
          <IconButton
            icon={isShown ? EyeOff : Eye}
            label={t('showPassword')}
            aria-pressed={isShown}
            onClick={() => setShown(!isShown)}
            className="absolute end-0.5 top-0.5 text-muted"
          />
        </div>
      )}
    />
  );
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  return (
    <Field<ComponentProps<'textarea'>>
      {...props}
      control={(input) => <textarea rows={3} className={clsx(controlStyle, inOwnDirection, 'py-3')} {...input} />}
    />
  );
}

type SelectProps = FieldProps & ComponentProps<'select'>;

export function SelectField(props: SelectProps) {
  return (
    <Field<ComponentProps<'select'>>
      {...props}
      control={(input) => (
        <div className="relative">
          <select className={clsx(controlStyle, 'appearance-none pe-10')} {...input} />
          <ChevronDown size={20} className="pointer-events-none absolute end-3 top-4 text-ink" />
        </div>
      )}
    />
  );
}

export function CityField({ emptyLabel, ...props }: Omit<SelectProps, 'label'> & { emptyLabel?: string }) {
  const t = useControlTexts();
  const format = useFormat();
  return (
    <SelectField label={t('governorate')} {...props}>
      <option value="">{emptyLabel ?? t('choose')}</option>
      {cities.map((city) => (
        <option key={city} value={city}>
          {format.city(city)}
        </option>
      ))}
    </SelectField>
  );
}
