import {
  Bell,
  ClipboardList,
  Flag,
  HandCoins,
  IdCard,
  LayoutDashboard,
  Mail,
  MessageCircleWarning,
  Package,
  ScrollText,
  Settings,
  ShieldAlert,
  Store,
  Truck,
  Users,
} from 'lucide-react';
import { useLocation } from 'react-router';
import type { Attention } from '../../../contract/api/dashboard/dashboard.ts';
import { useAttention } from '../../features/dashboard/api.ts';
import { useUnreadCount } from '../../features/notifications/api.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import type { Destination } from './BottomTabs.tsx';

const sections = [
  { path: '', text: 'dashboard', icon: LayoutDashboard, isTab: true },
  { path: 'workers', text: 'verification', shortText: 'verificationTab', icon: IdCard, counts: ['ids'], isTab: true },
  { path: 'requests', text: 'requests', icon: ClipboardList },
  { path: 'cases', text: 'cases', icon: Flag, counts: ['cases'], isTab: true },
  {
    path: 'orders',
    text: 'orders',
    shortText: 'ordersTab',
    icon: Truck,
    counts: ['toShip', 'transfers', 'returns', 'refunds'],
    isTab: true,
  },
  { path: 'products', text: 'products', icon: Package },
  { path: 'shop', text: 'shop', icon: Store },
  { path: 'people', text: 'people', icon: Users },
  { path: 'reports', text: 'reports', icon: MessageCircleWarning, counts: ['chatReports'] },
  { path: 'flags', text: 'flags', icon: ShieldAlert, counts: ['flags'] },
  { path: 'messages', text: 'messages', icon: Mail, counts: ['messages'] },
  { path: 'statements', text: 'statements', icon: HandCoins },
  { path: 'notifications', text: 'notifications', icon: Bell },
  { path: 'audit', text: 'audit', icon: ScrollText },
  { path: 'settings', text: 'settings', icon: Settings },
] as const;

/** The console's menu. A phone has a tab for some, and lists the others under "More". */
export function useConsoleSections(): (Destination & { isTab: boolean })[] {
  const t = useConsoleTexts();
  const [, , here = ''] = useLocation().pathname.toLowerCase().split('/');
  const { data: attention } = useAttention();
  const unread = useUnreadCount();
  const sumOf = (kinds: readonly (keyof Attention)[]) => kinds.reduce((sum, kind) => sum + (attention?.[kind] ?? 0), 0);

  return sections.map((section) => ({
    to: section.path ? `/admin/${section.path}` : '/admin',
    label: t(section.text),
    shortLabel: t('shortText' in section ? section.shortText : section.text),
    icon: section.icon,
    count: section.path === 'notifications' ? unread : sumOf('counts' in section ? section.counts : []),
    isCurrent: section.path === here,
    isTab: 'isTab' in section,
  }));
}
