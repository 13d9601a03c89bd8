import { LogIn } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { Credentials } from '../../../contract/api/accounts/accounts.ts';
import { cleanEmail, isEmail } from '../../../contract/rules/input.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { api, refusalOf } from '../../platform/api.ts';
import { useApiForm } from '../../platform/forms.ts';
import { later } from '../../platform/later.tsx';
import { deviceMarker } from '../../shared/accounts/device-marker.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Alert } from '../../ui/Dialog.tsx';
import { useExplain } from '../../ui/explain.ts';
import { EmailField, PasswordField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { LoadingOverlay } from '../../ui/States.tsx';
import type { Enter } from './enter.ts';
import { type CodeTask, readEntry, rememberEmail, useReturnPath } from './entry.ts';
import { useAccountTexts } from './texts.ts';

const SecondStep = later(async () => (await import('./totp/SecondStep.tsx')).SecondStep, {
  meanwhile: <LoadingOverlay />,
});

export function LoginForm({ enter }: { enter: Enter }) {
  const t = useAccountTexts();
  const common = useControlTexts();
  const explain = useExplain();
  const navigate = useNavigate();
  const { returnPath, keepingReturn } = useReturnPath();
  const [alert, setAlert] = useState<{ title: string; text: string }>();
  // Set once the password is known to be right, for an account that also needs a code.
  const [accepted, setAccepted] = useState<Credentials>();

  const logIn = async (credentials: Credentials) =>
    enter(await api('POST /api/Account/login', { body: { ...credentials, deviceMarker: deviceMarker() } }));

  const { field, props, isPending } = useApiForm({
    initial: { email: readEntry().email, password: '' },
    send: logIn,
    onInvalid: ({ email, password }) =>
      setAlert(
        password || email?.type === 'required'
          ? { title: t('requiredTitle'), text: t('requiredText') }
          : { title: common('email'), text: t('emailAdvice') },
      ),
    onFailure(error, { email, password }) {
      const code = refusalOf(error)?.code;
      if (code === 'auth.otpNeeded') setAccepted({ email, password });
      else if (code !== 'auth.emailUnverified')
        setAlert({ title: t('loginFailedTitle'), text: explain(error, t('loginFailed')) });
      else
        void navigate(keepingReturn(paths.verifyCode), {
          state: { email: cleanEmail(email), purpose: 'verifyEmail' } satisfies CodeTask,
        });
      return true;
    },
  });

  const emailField = field('email', {
    required: true,
    validate: (email) => isEmail(cleanEmail(email)),
    onChange: rememberEmail,
  });

  return (
    <>
      {returnPath && <Notice tone="info">{t('logInToGoOn')}</Notice>}
      <Form {...props}>
        <EmailField label={t('email')} {...emailField} />
        <PasswordField
          label={t('password')}
          autoComplete="current-password"
          {...field('password', { required: true })}
        />
        <ButtonLink variant="quiet" to={keepingReturn(paths.forgotPassword)} className="-mx-4 -my-2 self-start">
          {t('forgot')}
        </ButtonLink>
        <Button type="submit" variant="main" onwardIcon={LogIn}>
          {t('enter')}
        </Button>
      </Form>
      {isPending && <LoadingOverlay />}
      {accepted && <SecondStep logIn={(otp) => logIn({ ...accepted, otp })} onClose={() => setAccepted(undefined)} />}
      {alert && <Alert {...alert} onClose={() => setAlert(undefined)} />}
    </>
  );
}
