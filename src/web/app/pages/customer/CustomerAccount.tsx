import { Heart, Phone, ReceiptText, Users } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { AccountButtons } from '../../../features/accounts/AccountButtons.tsx';
import { ProfileForm } from '../../../features/accounts/ProfileForm.tsx';
import { useAccountTexts } from '../../../features/accounts/texts.ts';
import { AddressesLink } from '../../../features/addresses/AddressesLink.tsx';
import { HomeLogLink, RemindersLink } from '../../../features/coming-back/Links.tsx';
import { ConsentsLink } from '../../../features/portfolios/PortfolioLinks.tsx';
import { SecurityLink } from '../../../features/privacy/SecurityLink.tsx';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { Page } from '../../../ui/Page.tsx';

export default function CustomerAccount() {
  const t = useAccountTexts();
  const shell = useShellTexts();
  return (
    <Page title={shell('myAccount')} subtitle={t('personalDetails')}>
      <ProfileForm />
      <AddressesLink />
      <HomeLogLink />
      <RemindersLink />
      <LinkRow to={paths.orders()} lead={<ReceiptText size={22} />} title={shell('myOrders')} />
      <LinkRow to={paths.favouriteProducts} lead={<Heart size={22} />} title={shell('favouriteProducts')} />
      <LinkRow to={paths.favouriteWorkers} lead={<Users size={22} />} title={shell('favouriteWorkers')} />
      <ConsentsLink />
      <SecurityLink />
      <LinkRow to={paths.contact} lead={<Phone size={22} />} title={shell('contact')} />
      <AccountButtons />
    </Page>
  );
}
