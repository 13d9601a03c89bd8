import { useNavigate } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { LogoutButton } from '../../../features/accounts/AccountButtons.tsx';
import { useProfile } from '../../../features/accounts/api.ts';
import { useReturnPath } from '../../../features/accounts/entry.ts';
import { LanguageButton } from '../../../features/accounts/LanguageButton.tsx';
import { useTotpTexts } from '../../../features/accounts/totp/texts.ts';
import { TotpSetUp } from '../../../features/accounts/totp/TotpSetUp.tsx';
import { reread, useApi } from '../../../platform/queries.ts';
import { Logo } from '../../../shared/site/Logo.tsx';
import { useBrand } from '../../../shared/site/site.ts';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';

/** It has no menu, since staff who are made to come here can open nothing else. */
export default function AdminTwoStep() {
  const t = useTotpTexts();
  const navigate = useNavigate();
  const { returnPath = paths.admin.security } = useReturnPath();
  const isRequired = useProfile().data?.needsTotp;

  async function leave(): Promise<void> {
    // With the old profile, the console would send the user back here.
    await reread('GET /api/Account/profile');
    await navigate(returnPath, { replace: true });
  }

  return (
    <>
      <header className="flex items-center gap-1 bg-petrol-900 py-1 ps-4 pe-2 text-sm on-dark">
        <div className="me-auto min-w-0">
          <Logo {...useBrand()} />
        </div>
        <LanguageButton isShort variant="quietOnDark" className="px-3!" />
        <LogoutButton variant="quietOnDark" className="px-2!" />
      </header>
      <main id="content" className="flex flex-1 flex-col">
        <Page title={t('title')} back={isRequired ? undefined : returnPath} width="narrow">
          <Loaded query={useApi('GET /api/Account/totp', {})}>
            {(state) => <TotpSetUp state={state} onDone={() => void leave()} />}
          </Loaded>
        </Page>
      </main>
    </>
  );
}
