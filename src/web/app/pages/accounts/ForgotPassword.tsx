import { paths } from '../../../../contract/rules/paths.ts';
import { ForgotPasswordForm } from '../../../features/accounts/ForgotPasswordForm.tsx';
import { useAccountTexts } from '../../../features/accounts/texts.ts';
import mail from '../../../ui/art/mail.svg';
import { Page } from '../../../ui/Page.tsx';
import { Arch } from '../../../ui/pictures/Arch.tsx';

export default function ForgotPassword() {
  const t = useAccountTexts();
  return (
    <Page title={t('forgot')} back={paths.chooseRole} width="narrow">
      <Arch picture={mail} className="mx-auto h-28 w-25" />
      <ForgotPasswordForm />
    </Page>
  );
}
