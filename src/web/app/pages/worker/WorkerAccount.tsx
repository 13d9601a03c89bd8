import { Eye, IdCard, Phone, ReceiptText } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { AccountButtons } from '../../../features/accounts/AccountButtons.tsx';
import { ProfileForm } from '../../../features/accounts/ProfileForm.tsx';
import { useAccountTexts } from '../../../features/accounts/texts.ts';
import { AddressesLink } from '../../../features/addresses/AddressesLink.tsx';
import { HoursLink } from '../../../features/calendar/HoursLink.tsx';
import { PortfolioLink } from '../../../features/portfolios/PortfolioLinks.tsx';
import { SecurityLink } from '../../../features/privacy/SecurityLink.tsx';
import { WorkForm } from '../../../features/workers/WorkForm.tsx';
import { useLogin } from '../../../platform/login.ts';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { Page, Section } from '../../../ui/Page.tsx';

export default function WorkerAccount() {
  const t = useAccountTexts();
  const shell = useShellTexts();
  const login = useLogin();
  return (
    <Page title={shell('myAccount')} width="roomy">
      <HoursLink />
      {login?.isWorkerApproved && <PortfolioLink />}
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <Section title={t('personalDetails')}>
          <ProfileForm />
        </Section>
        <WorkForm />
        {login?.isWorkerApproved && (
          <>
            <LinkRow to={paths.worker(login.userId)} lead={<Eye size={22} />} title={t('publicProfile')} />
            <LinkRow to={paths.workerDetails} lead={<IdCard size={22} />} title={shell('myId')} />
            <LinkRow to={paths.orders()} lead={<ReceiptText size={22} />} title={shell('myOrders')} />
            <AddressesLink />
          </>
        )}
        <SecurityLink />
        <LinkRow to={paths.contact} lead={<Phone size={22} />} title={shell('contact')} />
        <AccountButtons />
      </div>
    </Page>
  );
}
