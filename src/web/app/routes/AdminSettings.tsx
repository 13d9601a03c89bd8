import { AccountButtons } from '../../features/accounts/AccountButtons.tsx';
import { SettingsForm } from '../../features/settings/SettingsForm.tsx';
import { useConsoleTexts } from '../../i18n/console.ts';
import { useServices, useSite } from '../../platform/site.ts';
import { Page } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/States.tsx';

export default function AdminSettings() {
  const t = useConsoleTexts();
  const services = useServices();
  return (
    <Page title={t('settings')}>
      <Loaded query={useSite()}>
        {(site) => <Loaded query={services}>{(all) => <SettingsForm site={site} services={all} />}</Loaded>}
      </Loaded>
      <AccountButtons className="lg:hidden" />
    </Page>
  );
}
