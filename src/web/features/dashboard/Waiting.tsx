import {
  CalendarClock,
  ClipboardList,
  ClockAlert,
  Flag,
  HandCoins,
  IdCard,
  Landmark,
  Mail,
  MessageCircleWarning,
  PackageMinus,
  PhoneCall,
  ReceiptText,
  Route,
  ScanFace,
  ShieldAlert,
  Siren,
  Truck,
  Undo2,
  UserX,
} from 'lucide-react';
import { Link } from 'react-router';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { useAttention } from './api.ts';
import { useDashboardTexts } from './texts.ts';
import { useWaitingTexts } from './waiting-texts.ts';

const kinds = [
  { kind: 'atRisk', Icon: CalendarClock, to: paths.admin.board },
  { kind: 'untakenCalls', Icon: Siren, to: withQuery(paths.admin.requests, { show: 'urgent' }) },
  { kind: 'visitAlerts', Icon: ClockAlert, to: paths.admin.visitAlerts() },
  { kind: 'strandedBookings', Icon: UserX, to: withQuery(paths.admin.requests, { show: 'stranded' }) },
  { kind: 'cases', Icon: Flag, to: paths.admin.cases() },
  { kind: 'ids', Icon: IdCard, to: paths.admin.workers() },
  { kind: 'faces', Icon: ScanFace, to: withQuery(paths.admin.workers(), { status: 'newFace' }) },
  { kind: 'toShip', Icon: Truck, to: paths.admin.orders() },
  { kind: 'overdueRuns', Icon: Route, to: paths.admin.runs() },
  { kind: 'transfers', Icon: Landmark, to: withQuery(paths.admin.orders(), { queue: 'transfers' }) },
  { kind: 'returns', Icon: Undo2, to: withQuery(paths.admin.orders(), { queue: 'returns' }) },
  { kind: 'refunds', Icon: HandCoins, to: withQuery(paths.admin.orders(), { queue: 'refunds' }) },
  { kind: 'commissionReceipts', Icon: ReceiptText, to: withQuery(paths.admin.statements(), { show: 'receipts' }) },
  { kind: 'chatReports', Icon: MessageCircleWarning, to: paths.admin.chatReports() },
  { kind: 'flags', Icon: ShieldAlert, to: paths.admin.flags() },
  { kind: 'messages', Icon: Mail, to: paths.admin.messages() },
  { kind: 'claims', Icon: PhoneCall, to: withQuery(paths.admin.people(), { show: 'claimed' }) },
  { kind: 'unansweredRequests', Icon: ClipboardList, to: withQuery(paths.admin.requests, { show: 'unanswered' }) },
  { kind: 'lowStock', Icon: PackageMinus, to: withQuery(paths.admin.products(), { show: 'low' }) },
] as const;

/** A customer is waiting for a worker, so these come before the launch checklist. */
const pressing = ['atRisk', 'untakenCalls', 'visitAlerts', 'strandedBookings'] as const;

const layout = 'grid grid-cols-2 gap-3 md:grid-cols-3 xl:grid-cols-4';

export function Waiting() {
  const t = useDashboardTexts();
  const nameOf = useWaitingTexts();
  const attention = useAttention();
  const isPressing = pressing.some((kind) => attention.data?.[kind]);
  return (
    <Section title={t('attention')} className={isPressing ? 'order-first' : undefined}>
      <Loaded query={attention} skeleton={<Skeleton count={4} shape="h-22 rounded-card" className={layout} />}>
        {(counts) => {
          const waiting = kinds.filter(({ kind }) => counts[kind]);
          if (waiting.length === 0) return <Notice tone="success" title={t('allClear')} />;
          return (
            <ul className={layout}>
              {waiting.map(({ kind, Icon, to }) => (
                <li key={kind}>
                  <Link to={to} className="flex h-full flex-col card p-3 hover:border-petrol-700">
                    <span className="flex items-center justify-between text-2xl font-extrabold">
                      {counts[kind]}
                      <Icon size={36} className="rounded-control bg-amber-100 p-2 text-amber-800" />
                    </span>{' '}
                    <span className="text-sm font-bold text-muted">{nameOf(kind, { count: counts[kind] ?? 0 })}</span>
                  </Link>
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
    </Section>
  );
}
