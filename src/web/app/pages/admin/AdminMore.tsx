import { AccountButtons } from '../../../features/accounts/AccountButtons.tsx';
import { SecurityLink } from '../../../features/privacy/SecurityLink.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { Page, Section } from '../../../ui/Page.tsx';
import { useConsoleSections } from '../../layouts/console-sections.ts';

export default function AdminMore() {
  const t = useConsoleTexts();
  const { groups } = useConsoleSections();
  return (
    <Page title={t('more')}>
      {groups.map(({ title, sections }) => (
        <Section key={title} title={title}>
          <div className="grid gap-2 md:grid-cols-2">
            {sections
              .filter(({ isTab }) => !isTab)
              .map(({ to, label, icon: Icon, count }) => (
                <LinkRow key={to} to={to} lead={<Icon size={22} />} title={label} count={count} />
              ))}
          </div>
        </Section>
      ))}
      <SecurityLink />
      <AccountButtons />
    </Page>
  );
}
