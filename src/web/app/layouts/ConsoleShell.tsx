import clsx from 'clsx';
import { Ellipsis } from 'lucide-react';
import { Link } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { LogoutButton } from '../../features/accounts/AccountButtons.tsx';
import { useProfile } from '../../features/accounts/api.ts';
import { LanguageButton } from '../../features/accounts/LanguageButton.tsx';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { Logo } from '../../shared/site/Logo.tsx';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { useBrand } from '../../shared/site/site.ts';
import { Count } from '../../ui/Badge.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { BottomTabs, type Destination } from './BottomTabs.tsx';
import { useConsoleSections } from './console-sections.ts';
import { Content } from './Content.tsx';

export default function ConsoleShell() {
  const t = useConsoleTexts();
  const sections = useConsoleSections();
  const tabs = sections.filter(({ isTab }) => isTab);
  const more = {
    to: paths.admin.more,
    label: t('more'),
    icon: Ellipsis,
    count: sections.reduce((sum, { isTab, count = 0 }) => sum + (isTab ? 0 : count), 0),
    isCurrent: !tabs.some(({ isCurrent }) => isCurrent),
  };

  return (
    <div className="flex flex-1 flex-col lg:flex-row">
      <Sidebar destinations={sections} />
      <Content />
      <BottomTabs destinations={[...tabs, more]} className="lg:hidden" />
    </div>
  );
}

function Sidebar({ destinations }: { destinations: Destination[] }) {
  const t = useShellTexts();
  const { data: profile } = useProfile();
  return (
    <header className="w-56 flex-none bg-petrol-900 on-dark max-lg:hidden">
      <div className="sticky top-0 flex h-[calc(100dvh-2rem)] flex-col gap-2 px-3 pt-2">
        <div className="px-2">
          <Logo {...useBrand()} />
          <p className="text-xs text-petrol-200">{t('console')}</p>
        </div>
        <nav
          aria-label={t('mainMenu')}
          className="-mx-1 flex flex-1 [scrollbar-width:thin] [scrollbar-color:var(--color-petrol-700)_transparent] flex-col overflow-y-auto p-1"
        >
          {destinations.map(({ to, label, icon: Icon, count, isCurrent }) => (
            <Link
              key={to}
              to={to}
              aria-current={isCurrent && 'page'}
              className={clsx(
                'flex min-h-12 flex-none items-center gap-2.5 rounded-control px-3 text-sm pointer-fine:min-h-9',
                isCurrent ? 'bg-petrol-700 font-bold' : 'text-petrol-200 hover:bg-white/10',
              )}
            >
              <Icon size={20} className={clsx(isCurrent && 'text-amber-400')} />
              {label}
              <Count value={count} className="ms-auto" />
            </Link>
          ))}
        </nav>
        <div className="flex flex-col border-t border-petrol-700 pt-1 text-sm">
          <Link
            to={paths.admin.security}
            title={t('security')}
            className="flex min-h-12 items-center gap-2 rounded-control px-2 font-bold hover:bg-white/10"
          >
            <Avatar name={profile?.name ?? ''} size="tiny" />
            <span className="truncate">{profile?.name ?? t('myAccount')}</span>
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
