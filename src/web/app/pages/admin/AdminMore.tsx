import { AccountButtons } from '../../../features/accounts/AccountButtons.tsx';
import { SecurityLink } from '../../../features/privacy/SecurityLink.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { Page, Section } from '../../../ui/Page.tsx';
import type { Destination } from '../../layouts/BottomTabs.tsx';
import { TAB_COUNT, useConsoleSections } from '../../layouts/console-sections.ts';

export default function AdminMore() {
  const t = useConsoleTexts();
  const { unfolded, groups } = useConsoleSections();
  return (
    <Page title={t('more')}>
      <SectionLinks sections={unfolded.slice(TAB_COUNT)} />
      {groups.map(({ title, sections }) => (
        <Section key={title} title={title}>
          <SectionLinks sections={sections} />
        </Section>
      ))}
      <SecurityLink />
      <AccountButtons />
    </Page>
  );
}

function SectionLinks({ sections }: { sections: Destination[] }) {
  return (
    <div className="grid gap-2 empty:hidden md:grid-cols-2">
      {sections.map(({ to, label, icon: Icon, count }) => (
        <LinkRow key={to} to={to} lead={<Icon size={22} />} title={label} count={count} />
      ))}
    </div>
  );
}
