import clsx from 'clsx';
import { Bell, Flag, IdCard, MessageCircleWarning, Package, Settings, Store, Truck } from 'lucide-react';
import { Link, useLocation } from 'react-router';
import { LanguageButton, LogoutButton } from '../../features/accounts/AccountButtons.tsx';
import { useProfile } from '../../features/accounts/api.ts';
import { useOpenReportCount } from '../../features/chat/api.ts';
import { useUnreadCount } from '../../features/notifications/api.ts';
import { useQueueCounts } from '../../features/orders/api.ts';
import { useOpenCaseCount } from '../../features/requests/api.ts';
import { usePendingApplicantCount } from '../../features/workers/api.ts';
import { useConsoleTexts } from '../../i18n/console.ts';
import { useShellTexts } from '../../i18n/shell.ts';
import { useSiteName } from '../../platform/site.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Count } from '../../ui/Badge.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { BottomTabs, type Destination } from './BottomTabs.tsx';
import { Content } from './Content.tsx';

export default function ConsoleShell() {
  const t = useConsoleTexts();
  const shell = useShellTexts();
  const [, , section = 'workers'] = useLocation().pathname.toLowerCase().replace(/\/$/, '').split('/');

  const waitingOrders = Object.values(useQueueCounts() ?? {}).reduce((sum, count) => sum + count, 0);
  const shop = { to: '/admin/shop', label: t('shop'), icon: Store, isCurrent: section === 'shop' };

  const reports = {
    to: '/admin/reports',
    label: t('reports'),
    icon: MessageCircleWarning,
    count: useOpenReportCount(),
    isCurrent: section === 'reports',
  };

  const destinations: Destination[] = [
    {
      to: '/admin',
      label: t('verification'),
      shortLabel: t('verificationTab'),
      icon: IdCard,
      count: usePendingApplicantCount(),
      isCurrent: section === 'workers',
    },
    { to: '/admin/cases', label: t('cases'), icon: Flag, count: useOpenCaseCount(), isCurrent: section === 'cases' },
    reports,
    { to: '/admin/orders', label: t('orders'), icon: Truck, count: waitingOrders, isCurrent: section === 'orders' },
    { to: '/admin/products', label: t('products'), icon: Package, isCurrent: section === 'products' },
    shop,
    {
      to: '/admin/notifications',
      label: shell('notifications'),
      shortLabel: t('alertsTab'),
      icon: Bell,
      count: useUnreadCount(),
      isCurrent: section === 'notifications',
    },
    { to: '/admin/settings', label: t('settings'), icon: Settings, isCurrent: section === 'settings' },
  ];

  return (
    <div className="flex flex-1 flex-col lg:flex-row">
      <Sidebar destinations={destinations} />
      <Content />
      {/* A phone has no room for these two, and reaches them from the products and the cases. */}
      <BottomTabs
        destinations={destinations.filter((destination) => destination !== shop && destination !== reports)}
        className="lg:hidden"
      />
    </div>
  );
}

function Sidebar({ destinations }: { destinations: Destination[] }) {
  const t = useShellTexts();
  const { data: profile } = useProfile();
  return (
    <header className="w-56 flex-none bg-petrol-900 on-dark max-lg:hidden">
      <div className="sticky top-0 flex h-[calc(100dvh-2rem)] flex-col gap-4 px-3 pt-3">
        <div className="px-2">
          <Logo name={useSiteName()} />
          <p className="text-xs text-petrol-200">{t('console')}</p>
        </div>
        <nav aria-label={t('mainMenu')} className="flex flex-1 flex-col gap-1">
          {destinations.map(({ to, label, icon: Icon, count, isCurrent }) => (
            <Link
              key={to}
              to={to}
              aria-current={isCurrent && 'page'}
              className={clsx(
                'flex min-h-12 items-center gap-2.5 rounded-control px-3',
                isCurrent ? 'bg-petrol-700 font-bold' : 'text-petrol-200 hover:bg-white/10',
              )}
            >
              <Icon size={20} className={clsx(isCurrent && 'text-amber-400')} />
              {label}
              <Count value={count} className="ms-auto" />
            </Link>
          ))}
        </nav>
        <div className="flex flex-col border-t border-petrol-700 pt-3 text-sm">
          <p className="flex items-center gap-2 px-2 pb-1 font-bold">
            <Avatar name={profile?.name ?? ''} size="small" />
            <span className="truncate">{profile?.name}</span>
          </p>
          <LanguageButton variant="quietOnDark" className="justify-start" />
          <LogoutButton variant="quietOnDark" className="justify-start" />
        </div>
      </div>
    </header>
  );
}
