import {
  BriefcaseBusiness,
  ClipboardList,
  House,
  IdCard,
  Info,
  LayoutDashboard,
  Phone,
  Store,
  User,
  Wallet,
  Wrench,
} from 'lucide-react';
import { useLocation } from 'react-router';
import { useShellTexts } from '../../i18n/shell.ts';
import { useLogin } from '../../platform/login.ts';
import { useSiteName } from '../../platform/site.ts';
import type { Destination } from './BottomTabs.tsx';

const services = { to: '/services', text: 'services', icon: Wrench } as const;

const shop = { to: '/products-category', text: 'shop', icon: Store } as const;

const menus = {
  guest: [
    { to: '/', text: 'home', icon: House },
    services,
    shop,
    { to: '/about', text: 'about', icon: Info },
    { to: '/contact', text: 'contact', icon: Phone },
  ],
  Customer: [
    { to: '/', text: 'home', icon: House },
    { to: '/requests', text: 'myRequests', icon: ClipboardList },
    shop,
    services,
    { to: '/client-info', text: 'myAccount', icon: User },
  ],
  Worker: [
    { to: '/', text: 'myWork', icon: BriefcaseBusiness },
    { to: '/earnings', text: 'myEarnings', icon: Wallet },
    shop,
    { to: '/WorkerInfo', text: 'myId', icon: IdCard },
    { to: '/account', text: 'myAccount', icon: User },
  ],
  Admin: [{ to: '/admin', text: 'console', icon: LayoutDashboard }, services, shop],
} as const;

/** The site's menu for whoever is looking. */
export function useDestinations(): Destination[] {
  const t = useShellTexts();
  const site = useSiteName();
  const here = useLocation().pathname.toLowerCase();
  return menus[useLogin()?.role ?? 'guest'].map(({ to, text, icon }) => ({
    to,
    icon,
    label: t(text, { site }),
    isCurrent: to === shop.to ? here.startsWith('/products-') : here === to.toLowerCase(),
  }));
}
