import { PasswordForm } from '../../features/accounts/PasswordForm.tsx';
import { AccountDeletion, DataExport } from '../../features/privacy/OwnData.tsx';
import { useShellTexts } from '../../i18n/shell.ts';
import { LegalLinks } from '../../ui/LegalLinks.tsx';
import { Page } from '../../ui/Page.tsx';

export default function Security() {
  const t = useShellTexts();
  return (
    <Page title={t('security')} back="/">
      <PasswordForm />
      <DataExport />
      <AccountDeletion />
      <LegalLinks />
    </Page>
  );
}
