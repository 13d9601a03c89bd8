import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { useNavigate, useParams } from 'react-router';
import { Page } from '../../ui/Page.tsx';
import { Tabs } from '../../ui/Tabs.tsx';

interface Tab {
  value: string;
  label: string;
  icon: LucideIcon;
  Panel: ComponentType;
}

/** A page at `path/:tab?`, which opens on its first tab. */
export function TabbedPage({ title, path, tabs }: { title: string; path: string; tabs: [Tab, ...Tab[]] }) {
  const navigate = useNavigate();
  const given = useParams().tab;
  const { value, Panel } = tabs.find((tab) => tab.value === given) ?? tabs[0];
  return (
    <Page title={title}>
      <Tabs
        label={title}
        tabs={tabs}
        value={value}
        onChange={(next) => void navigate(`${path}/${next}`, { replace: true })}
      />
      <Panel />
    </Page>
  );
}
