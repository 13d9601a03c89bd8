import { Heart, Phone, ReceiptText, Users } from 'lucide-react';
import { AccountButtons } from '../../../features/accounts/AccountButtons.tsx';
import { ProfileForm } from '../../../features/accounts/ProfileForm.tsx';
import { useAccountTexts } from '../../../features/accounts/texts.ts';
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
      <LinkRow to="/orders" lead={<ReceiptText size={22} />} title={shell('myOrders')} />
      <LinkRow to="/fav" lead={<Heart size={22} />} title={shell('favouriteProducts')} />
      <LinkRow to="/fav-workers" lead={<Users size={22} />} title={shell('favouriteWorkers')} />
      <SecurityLink />
      <LinkRow to="/contact" lead={<Phone size={22} />} title={shell('contact')} />
      <AccountButtons />
    </Page>
  );
}
