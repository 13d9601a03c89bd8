import { FileText, Settings, ShieldCheck, Smartphone, Wrench } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { PhoneMessages } from '../../../features/messaging/PhoneMessages.tsx';
import { useMessagingTexts } from '../../../features/messaging/texts.ts';
import { PageEditor } from '../../../features/pages/PageEditor.tsx';
import { Services } from '../../../features/settings/Services.tsx';
import { SiteSettings } from '../../../features/settings/SiteSettings.tsx';
import { useStrictTexts } from '../../../features/settings/strict-texts.ts';
import { StrictSecurity } from '../../../features/settings/StrictSecurity.tsx';
import { useSettingTexts } from '../../../features/settings/texts.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { TabbedPage } from '../../layouts/TabbedPage.tsx';

export default function AdminSettings() {
  const t = useSettingTexts();
  return (
    <TabbedPage
      title={useConsoleTexts()('settings')}
      pathOf={paths.admin.settings}
      tabs={[
        { value: 'site', label: t('siteTab'), icon: Settings, Panel: SiteSettings },
        { value: 'phones', label: useMessagingTexts()('tab'), icon: Smartphone, Panel: PhoneMessages },
        { value: 'services', label: t('servicesTab'), icon: Wrench, Panel: Services },
        { value: 'pages', label: t('pagesTab'), icon: FileText, Panel: PageEditor },
        { value: 'security', label: useStrictTexts()('tab'), icon: ShieldCheck, Panel: StrictSecurity },
      ]}
    />
  );
}
