import { LanguageButton } from '../../features/accounts/AccountButtons.tsx';
import { RoleChooser } from '../../features/accounts/RoleChooser.tsx';
import { useAccountTexts } from '../../i18n/accounts.ts';
import { Page } from '../../ui/Page.tsx';

export default function Init() {
  const t = useAccountTexts();
  return (
    <Page title={t('welcome')} back="/" width="narrow" aside={<LanguageButton className="-me-4 md:hidden" />}>
      <RoleChooser />
    </Page>
  );
}
