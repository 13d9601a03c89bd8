import { paths } from '../../../../contract/rules/paths.ts';
import { PasswordForm } from '../../../features/accounts/PasswordForm.tsx';
import { AccountDeletion, DataExport } from '../../../features/privacy/OwnData.tsx';
import { LegalLinks } from '../../../shared/site/LegalLinks.tsx';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function Security() {
  const t = useShellTexts();
  return (
    <Page title={t('security')} back={paths.home}>
      <PasswordForm />
      <DataExport />
      <AccountDeletion />
      <LegalLinks />
    </Page>
  );
}
