import {
  BriefcaseBusiness,
  ClipboardList,
  House,
  IdCard,
  Info,
  LayoutDashboard,
  MessageCircle,
  Phone,
  Store,
  User,
  Wallet,
  Wrench,
} from 'lucide-react';
import { useLocation } from 'react-router';
import { useUnreadMessageCount } from '../../features/chat/api.ts';
import { isBuyer, useLogin } from '../../platform/login.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { useSiteName } from '../../shared/site/site.ts';
import type { Destination } from './BottomTabs.tsx';

const services = { to: '/services', text: 'services', icon: Wrench } as const;

const shop = { to: '/products-category', text: 'shop', icon: Store } as const;

const chat = { to: '/chat', text: 'messages', icon: MessageCircle } as const;

/** Takes the place of chat until he is approved. */
const ownId = { to: '/WorkerInfo', text: 'myId', icon: IdCard } as const;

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
    chat,
    { to: '/client-info', text: 'myAccount', icon: User },
  ],
  Worker: [
    { to: '/', text: 'myWork', icon: BriefcaseBusiness },
    { to: '/earnings', text: 'myEarnings', icon: Wallet },
    shop,
    chat,
    { to: '/account', text: 'myAccount', icon: User },
  ],
  Admin: [{ to: '/admin', text: 'console', icon: LayoutDashboard }, services, shop],
} as const;

/** The site's menu for whoever is looking. */
export function useDestinations(): Destination[] {
  const t = useShellTexts();
  const site = useSiteName();
  const here = useLocation().pathname.toLowerCase();
  const login = useLogin();
  const unread = useUnreadMessageCount();
  const menu = menus[login?.role ?? 'guest'].map((item) => (item === chat && !isBuyer(login) ? ownId : item));
  return menu.map(({ to, text, icon }) => ({
    count: to === chat.to ? unread : undefined,
    to,
    icon,
    label: t(text, { site }),
    isCurrent: to === shop.to ? here.startsWith('/products-') : `/${here.split('/')[1]}` === to.toLowerCase(),
  }));
}
