import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { LogoutButton } from '../../features/accounts/AccountButtons.tsx';
import { useProfile } from '../../features/accounts/api.ts';
import { LanguageButton } from '../../features/accounts/LanguageButton.tsx';
import { useRoleNames } from '../../shared/console/role-texts.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { Logo } from '../../shared/site/Logo.tsx';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { useBrand } from '../../shared/site/site.ts';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { BottomTabs } from './BottomTabs.tsx';
import { countWaiting, TAB_COUNT, useConsoleSections } from './console-sections.ts';
import { ConsoleMenu } from './ConsoleMenu.tsx';
import { Content } from './Content.tsx';

export function ConsoleShell() {
  const t = useConsoleTexts();
  const { unfolded, groups } = useConsoleSections();
  const sections = [...unfolded, ...groups.flatMap((group) => group.sections)];
  const tabs = sections.slice(0, TAB_COUNT);
  const more = {
    to: paths.admin.more,
    label: t('more'),
    icon: Ellipsis,
    count: countWaiting(sections.slice(TAB_COUNT)),
    isCurrent: !tabs.some(({ isCurrent }) => isCurrent),
  };

  return (
    <div className="flex flex-1 flex-col lg:flex-row">
      <Sidebar>
        <ConsoleMenu unfolded={unfolded} groups={groups} />
      </Sidebar>
      <Content />
      <BottomTabs destinations={[...tabs, more]} className="lg:hidden" />
    </div>
  );
}

function Sidebar({ children }: { children: ReactNode }) {
  const t = useShellTexts();
  const roleName = useRoleNames();
  const { data: profile } = useProfile();
  return (
    <header className="sidebar w-56 flex-none bg-petrol-900 on-dark max-lg:hidden">
      <div className="sticky top-0 flex h-[calc(100dvh-2rem)] flex-col gap-2 px-3 pt-2">
        <div className="px-2">
          <Logo {...useBrand()} />
          <p className="text-xs text-petrol-200">{t('console')}</p>
        </div>
        {children}
        <div className="flex flex-col border-t border-petrol-700 pt-1 text-sm">
          <Link
            to={paths.admin.security}
            title={t('security')}
            className="flex min-h-12 items-center gap-2 rounded-control px-2 font-bold hover:bg-white/10"
          >
            <Avatar name={profile?.name ?? ''} size="tiny" />
            <span className="min-w-0">
              <span className="block truncate">{profile?.name ?? t('myAccount')}</span>
              {profile?.staffRole && (
                <span className="block text-xs font-medium text-petrol-200">{roleName(profile.staffRole)}</span>
              )}
            </span>
          </Link>
          <div className="flex justify-between">
            <LogoutButton variant="quietOnDark" className="px-2!" />
            <LanguageButton isShort variant="quietOnDark" className="px-3!" />
          </div>
        </div>
      </div>
    </header>
  );
}
