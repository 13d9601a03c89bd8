import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { useNavigate, useParams } from 'react-router';
import { Page } from '../../ui/Page.tsx';
import { Tabs } from '../../ui/Tabs.tsx';

/** On a phone. */
const MOST_IN_A_ROW = 5;

interface Tab {
  value: string;
  label: string;
  icon: LucideIcon;
  Panel: ComponentType;
}

interface Props {
  title: string;
  pathOf: (tab: string) => string;
  tabs: [Tab, ...Tab[]];
}

/** A page whose path ends in `:tab?`. It opens on its first tab. */
export function TabbedPage({ title, pathOf, tabs }: Props) {
  const navigate = useNavigate();
  const given = useParams().tab;
  const { value, Panel } = tabs.find((tab) => tab.value === given) ?? tabs[0];
  return (
    <Page title={title}>
      <div className={tabs.length > MOST_IN_A_ROW ? 'max-md:*:grid max-md:*:grid-cols-3' : undefined}>
        <Tabs
          label={title}
          tabs={tabs}
          value={value}
          onChange={(next) => void navigate(pathOf(next), { replace: true })}
        />
      </div>
      <Panel />
    </Page>
  );
}
