import { paths } from '../../../../contract/rules/paths.ts';
import { useProfile } from '../../../features/accounts/api.ts';
import { OwnLogins } from '../../../features/accounts/security/OwnLogins.tsx';
import { WaysIn } from '../../../features/accounts/security/WaysIn.tsx';
import { AccountDeletion, DataExport } from '../../../features/privacy/OwnData.tsx';
import { later } from '../../../platform/later.tsx';
import { LegalLinks } from '../../../shared/site/LegalLinks.tsx';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';

const OwnTotp = later(async () => (await import('../../../features/accounts/totp/OwnTotp.tsx')).OwnTotp);

export default function Security() {
  const t = useShellTexts();
  return (
    <Page title={t('security')} back={paths.home}>
      <Loaded query={useProfile()}>
        {(profile) => (
          <>
            {profile.role === 'Admin' && <OwnTotp />}
            <WaysIn profile={profile} />
            <OwnLogins />
            <DataExport />
            <AccountDeletion profile={profile} />
          </>
        )}
      </Loaded>
      <LegalLinks />
    </Page>
  );
}
