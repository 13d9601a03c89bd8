import type { ComponentProps } from 'react';
import { useControlTexts } from '../../i18n/controls.ts';
import { PasswordField } from '../../ui/forms/Field.tsx';
import { useAccountTexts } from './texts.ts';

type Matches = (typed: unknown, values: { password: string }) => true | string;

interface Props {
  label: string;
  field: (
    name: 'password' | 'confirmPassword',
    rules?: { validate: Matches },
  ) => Omit<ComponentProps<typeof PasswordField>, 'label'>;
}

export function NewPasswordFields({ label, field }: Props) {
  const t = useAccountTexts();
  const common = useControlTexts();
  const validate: Matches = (typed, { password }) => typed === password || common('passwordMismatch');
  return (
    <>
      <PasswordField label={label} hint={t('passwordHint')} autoComplete="new-password" {...field('password')} />
      <PasswordField
        label={t('confirmPassword')}
        autoComplete="new-password"
        {...field('confirmPassword', { validate })}
      />
    </>
  );
}
