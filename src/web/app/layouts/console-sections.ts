import {
  Bell,
  CalendarClock,
  ClipboardList,
  ClockAlert,
  Flag,
  HandCoins,
  IdCard,
  LayoutDashboard,
  Mail,
  MapPin,
  MapPinPlus,
  MessageCircleWarning,
  Package,
  PhoneIncoming,
  Route,
  ScrollText,
  Settings,
  ShieldAlert,
  Store,
  Tags,
  TicketPercent,
  Truck,
  UserPlus,
  UserCog,
  Users,
  Weight,
} from 'lucide-react';
import { useLocation } from 'react-router';
import type { Attention } from '../../../contract/api/dashboard/dashboard.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useAttention } from '../../features/dashboard/api.ts';
import { useUnreadCount } from '../../features/notifications/api.ts';
import { useMay } from '../../shared/console/permissions.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { useHasPhones } from '../../shared/site/site.ts';
import type { Destination } from './BottomTabs.tsx';

const home = {
  to: paths.admin.home,
  permission: 'overview',
  text: 'dashboard',
  icon: LayoutDashboard,
} as const;

const groups = [
  {
    text: 'servicesGroup',
    sections: [
      {
        to: paths.admin.board,
        permission: 'requests',
        text: 'board',
        shortText: 'boardTab',
        icon: CalendarClock,
        counts: ['atRisk'],
      },
      {
        to: paths.admin.workers(),
        permission: 'ids',
        text: 'verification',
        shortText: 'verificationTab',
        icon: IdCard,
        counts: ['ids', 'faces'],
      },
      {
        to: paths.admin.enrolments(),
        permission: 'ids',
        text: 'enrolment',
        shortText: 'enrolmentTab',
        icon: UserPlus,
        needsPhones: true,
      },
      { to: paths.admin.caller(), permission: 'requests', text: 'caller', icon: PhoneIncoming },
      {
        to: paths.admin.requests,
        permission: 'requests',
        text: 'requests',
        shortText: 'requestsTab',
        icon: ClipboardList,
      },
      {
        to: paths.admin.visitAlerts(),
        permission: 'requests',
        text: 'visitAlerts',
        icon: ClockAlert,
        counts: ['visitAlerts'],
      },
      { to: paths.admin.cases(), permission: 'requests', text: 'cases', icon: Flag, counts: ['cases'] },
      { to: paths.admin.menu(), permission: 'settings', text: 'menu', icon: Tags },
      {
        to: paths.admin.statements(),
        permission: 'commission',
        text: 'statements',
        icon: HandCoins,
        counts: ['commissionReceipts'],
      },
    ],
  },
  {
    text: 'shopGroup',
    sections: [
      {
        to: paths.admin.orders(),
        permission: 'listOrders',
        text: 'orders',
        shortText: 'ordersTab',
        icon: Truck,
        counts: ['toShip', 'transfers', 'returns', 'refunds'],
      },
      {
        to: paths.admin.runs(),
        permission: 'orders',
        text: 'runs',
        shortText: 'runsTab',
        icon: Route,
        counts: ['overdueRuns'],
      },
      { to: paths.admin.products(), permission: 'products', text: 'products', icon: Package },
      { to: paths.admin.coupons(), permission: 'products', text: 'coupons', icon: TicketPercent },
      { to: paths.admin.shop(), permission: 'products', text: 'shop', icon: Store },
      { to: paths.admin.delivery(), permission: 'orders', text: 'delivery', icon: Weight },
    ],
  },
  {
    text: 'peopleGroup',
    sections: [
      { to: paths.admin.people(), permission: 'people', text: 'people', icon: Users },
      {
        to: paths.admin.chatReports(),
        permission: 'people',
        text: 'reports',
        icon: MessageCircleWarning,
        counts: ['chatReports'],
      },
      { to: paths.admin.flags(), permission: 'people', text: 'flags', icon: ShieldAlert, counts: ['flags'] },
      { to: paths.admin.messages(), permission: 'messages', text: 'messages', icon: Mail, counts: ['messages'] },
      { to: paths.admin.demand, permission: 'demand', text: 'demand', shortText: 'demandTab', icon: MapPinPlus },
    ],
  },
  {
    text: 'siteGroup',
    sections: [
      { to: paths.admin.notifications, permission: 'overview', text: 'notifications', icon: Bell },
      { to: paths.admin.settings(), permission: 'settings', text: 'settings', icon: Settings },
      { to: paths.admin.staff(), permission: 'staff', text: 'staff', icon: UserCog },
      { to: paths.admin.districts, permission: 'settings', text: 'districts', icon: MapPin },
      { to: paths.admin.audit, permission: 'audit', text: 'audit', icon: ScrollText },
    ],
  },
] as const;

type Entry = typeof home | (typeof groups)[number]['sections'][number];

/** These come first, in this order, and are never folded away. */
const daily: Entry['text'][] = ['board', 'verification', 'orders', 'requests', 'cases', 'people'];

/** A window 800 px high holds this many sections with no need to fold any. */
const MOST_UNFOLDED = 14;

/** A phone has tabs for this many of the first sections, and one more for the rest. */
export const TAB_COUNT = 4;

export interface SectionGroup {
  title: string;
  sections: Destination[];
}

export interface ConsoleSections {
  unfolded: Destination[];
  groups: SectionGroup[];
}

export function countWaiting(sections: Destination[]): number {
  return sections.reduce((sum, { count = 0 }) => sum + count, 0);
}

/** The part of the console's menu that the user's role may open. */
export function useConsoleSections(): ConsoleSections {
  const t = useConsoleTexts();
  const may = useMay();
  const hasPhones = useHasPhones();
  const isOffered = (section: Entry) => may(section.permission) && (hasPhones || !('needsPhones' in section));
  // The section's own path, without the item or tab that may follow it.
  const here = useLocation().pathname.toLowerCase().split('/', 3).join('/').replace(/\/$/, '');
  const { data: attention } = useAttention();
  const unread = useUnreadCount();
  const sumOf = (kinds: readonly (keyof Attention)[]) => kinds.reduce((sum, kind) => sum + (attention?.[kind] ?? 0), 0);

  const toSection = (section: Entry): Destination => ({
    to: section.to,
    label: t(section.text),
    shortLabel: t('shortText' in section ? section.shortText : section.text),
    icon: section.icon,
    count: section.to === paths.admin.notifications ? unread : sumOf('counts' in section ? section.counts : []),
    isCurrent: section.to === (here === paths.admin.families() ? paths.admin.products() : here),
  });

  const offered = groups.flatMap(({ sections }) => sections.filter(isOffered));
  const first = [home, ...daily.flatMap((text) => offered.filter((section) => section.text === text))];
  const rest = groups.map(({ text, sections }) => ({
    title: t(text),
    sections: sections.filter((section) => isOffered(section) && !daily.includes(section.text)).map(toSection),
  }));
  return offered.length < MOST_UNFOLDED
    ? { unfolded: [...first.map(toSection), ...rest.flatMap(({ sections }) => sections)], groups: [] }
    : { unfolded: first.map(toSection), groups: rest };
}
