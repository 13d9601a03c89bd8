import { useWatch } from 'react-hook-form';
import type { BothFactors } from '../../../../contract/api/accounts/totp.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { Button, type Look } from '../../../ui/Button.tsx';
import { PasswordField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { isWholeCode, OtpField } from './OtpField.tsx';
import { useTotpTexts } from './texts.ts';

interface Props {
  note: string;
  confirm: string;
  variant?: Look['variant'];
  hasTotp?: boolean;
  send: (factors: BothFactors) => Promise<unknown>;
  done?: string;
}

/** Comes before every change to TOTP: the password and, once TOTP is on, a code. */
export function FactorsForm({ note, confirm, variant, hasTotp = true, send, done }: Props) {
  const t = useTotpTexts();
  const rules = useRules();
  const { form, field, set, errorOf, props, failure, isPending } = useApiForm({
    initial: { password: '', otp: '' },
    send,
    done,
  });
  const otp = useWatch({ control: form.control, name: 'otp' });
  form.register('otp', { validate: (typed) => !hasTotp || isWholeCode(typed) || t('wholeCode') });

  return (
    <Form {...props}>
      <p className="text-muted">{note}</p>
      <PasswordField label={t('password')} autoComplete="current-password" {...field('password', rules.required)} />
      {hasTotp && <OtpField value={otp} error={errorOf('otp')} onChange={(typed) => set('otp', typed)} />}
      <Failure>{failure}</Failure>
      <Button type="submit" variant={variant} isBusy={isPending}>
        {confirm}
      </Button>
    </Form>
  );
}
