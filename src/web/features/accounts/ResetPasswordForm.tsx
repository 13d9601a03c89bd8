import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { api, refusalOf } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { deviceMarker } from '../../shared/accounts/device-marker.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { PhoneField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { toast } from '../../ui/toasts.ts';
import type { Enter } from './enter.ts';
import { type CodeTask, rememberEntry, type StepDone, useReturnPath } from './entry.ts';
import { NewPasswordFields } from './NewPasswordFields.tsx';
import { useAccountTexts } from './texts.ts';

export function ResetPasswordForm({
  task: { email, purpose, resetToken, isFromLink },
  enter,
}: {
  task: CodeTask;
  enter: Enter;
}) {
  const t = useAccountTexts();
  const rules = useRules();
  const navigate = useNavigate();
  const { returnPath, keepingReturn } = useReturnPath();
  // Set once the server has said that the email is unverified, and that this browser did not register it.
  const [asksForDetails, setAsksForDetails] = useState(false);

  const { field, errorOf, props, failure, isPending } = useApiForm({
    initial: { password: '', confirmPassword: '', role: '', phone: '' },
    async send({ role, phone, ...passwords }) {
      const common = { email, deviceMarker: deviceMarker() };
      await api('PUT /api/Account/resetPassword', {
        body: { ...common, ...passwords, resetToken, exactRegistration: true, ...(asksForDetails && { role, phone }) },
      });
      if (!returnPath) return undefined;
      // A task is waiting. If this login fails, the login page is next, as it is for anyone else.
      return api('POST /api/Account/login', { body: { ...common, password: passwords.password } }).catch(
        () => undefined,
      );
    },
    failed: t('resetFailed'),
    onDone(login) {
      if (login) return void enter(login);
      rememberEntry({ email });
      // The console leads to its own login, which does not ask staff whether they are a customer or a worker.
      if (returnPath?.startsWith(paths.admin.home)) {
        toast(t('passwordChanged'));
        return void navigate(returnPath, { replace: true });
      }
      const state: StepDone = { done: purpose === 'verifyEmail' ? 'verified' : 'passwordChanged' };
      void navigate(keepingReturn(paths.chooseRole), { replace: true, state });
    },
    onFailure(error) {
      const code = refusalOf(error)?.code;
      if (code === 'auth.registrationUnclear' && !asksForDetails) {
        setAsksForDetails(true);
        return true;
      }
      if (code !== 'auth.resetUnproven') return false;
      toast(error.message, 'danger');
      void navigate(keepingReturn(paths.forgotPassword), { replace: true });
      return true;
    },
  });

  return (
    <Form {...props}>
      {purpose === 'verifyEmail' && <Notice tone="info">{t(isFromLink ? 'passwordToVerify' : 'contested')}</Notice>}
      <NewPasswordFields label={t('newPassword')} field={field} />
      {asksForDetails && (
        <>
          <Notice tone="info">{t('whichRegistration')}</Notice>
          <ChoiceGroup label={t('whoAreYou')} error={errorOf('role')} className="grid-cols-2">
            <Choice value="Customer" {...field('role', rules.required)}>
              {t('client')}
            </Choice>
            <Choice value="Worker" {...field('role', rules.required)}>
              {t('worker')}
            </Choice>
          </ChoiceGroup>
          <PhoneField label={t('phone')} {...field('phone', rules.required)} />
        </>
      )}
      <Failure>{failure}</Failure>
      <Button type="submit" variant="main" icon={KeyRound} isBusy={isPending}>
        {t('savePassword')}
      </Button>
    </Form>
  );
}
