import { User } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cleanEmail, isEmail } from '../../../contract/rules/input.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { useRules } from '../../platform/forms.ts';
import { Button } from '../../ui/Button.tsx';
import { EmailField, PhoneField, TextField } from '../../ui/forms/Field.tsx';
import { Phone } from '../../ui/Text.tsx';
import type { CheckoutFormProps, CheckoutState } from './checkout-form.ts';
import { useCheckoutTexts } from './texts.ts';

const names = ['fullName', 'email', 'phone'] as const;

export const badgeStyle = 'size-11 rounded-full bg-petrol-100 p-2.5 text-petrol-700';

/** A recipient who is known takes one line, until the buyer wants another. */
export function RecipientFields({
  checkout,
  profile,
}: { checkout: CheckoutState } & Pick<CheckoutFormProps, 'profile'>) {
  const t = useCheckoutTexts();
  const common = useControlTexts();
  const rules = useRules();
  const { field, errorOf, values } = checkout;
  const needsEmail = Boolean(profile?.email);
  const [isEditing, setEditing] = useState(!profile || !values.fullName || !values.phone);
  if (!isEditing && names.some((name) => errorOf(name))) setEditing(true);

  return (
    <>
      {!isEditing && (
        <RecipientLine {...values}>
          <Button variant="quiet" onClick={() => setEditing(true)} className="px-2!">
            {t('change')}
          </Button>
        </RecipientLine>
      )}
      <div className={isEditing ? 'contents' : 'hidden'}>
        <TextField label={t('fullName')} autoComplete="name" {...field('fullName', rules.required)} />
        <PhoneField label={t('phone')} {...field('phone', rules.required)} />
        <EmailField
          label={t('email')}
          isOptional={!needsEmail}
          {...field('email', {
            validate: {
              filled: rules.filledUnless(!needsEmail).validate,
              // The server would tell a guest only after the last step.
              sound: (typed) => !cleanEmail(typed) || isEmail(cleanEmail(typed)) || common('email'),
            },
          })}
        />
      </div>
    </>
  );
}

export function RecipientLine({
  fullName,
  phone,
  children,
}: {
  fullName: string;
  phone: string;
  children?: ReactNode;
}) {
  return (
    <div className="flex items-center gap-3">
      <User className={badgeStyle} />
      <span className="min-w-0 flex-1">
        <bdi className="font-bold">{fullName}</bdi>
        <span className="block text-sm text-muted">
          <Phone>{phone}</Phone>
        </span>
      </span>
      {children}
    </div>
  );
}
