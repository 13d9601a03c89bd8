import { CalendarClock, ChevronRight, CircleCheck, Hourglass, Motorbike, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Inspection } from '../../../../contract/api/projects/scope.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Money } from '../../../ui/Text.tsx';
import { useProjectTexts } from './texts.ts';

const looks = {
  booked: { tone: 'info', icon: CalendarClock },
  onTheWay: { tone: 'info', icon: Motorbike },
  arrived: { tone: 'info', icon: Search },
  finished: { tone: 'waiting', icon: Hourglass },
  completed: { tone: 'success', icon: CircleCheck },
} as const;

/** Those that are booked or done, each leading to its own page. `children` come after them. */
export function Inspections({ request, children }: { request: ServiceRequest; children?: ReactNode }) {
  const t = useProjectTexts();
  const { inspections, project, status, relation } = request;
  const count = project?.inspectionsLeft ?? 0;
  const left = status === 'pending' && (
    <Badge tone="plain">{count > 0 ? t('inspectionsLeft', { count }) : t('noneLeft')}</Badge>
  );
  const pageOf = relation === 'admin' ? paths.admin.request : paths.request;

  return (
    <Section title={t('inspections')} aside={left} className="gap-2!">
      <ul className="divide-y card empty:hidden">
        {inspections.map((inspection) => (
          <li key={inspection.requestId}>
            <InspectionLink inspection={inspection} to={pageOf(inspection.requestId)} />
          </li>
        ))}
      </ul>
      {children}
    </Section>
  );
}

function InspectionLink({ inspection, to }: { inspection: Inspection; to: string }) {
  const t = useProjectTexts();
  const format = useFormat();
  const { workerName, status, progress, startsAt, fee } = inspection;
  const state = status === 'completed' ? status : progress;
  return (
    <Link to={to} className="flex items-center gap-2 rounded-card px-3 py-2 transition hover:bg-sand-50">
      <span className="min-w-0 flex-1">
        <span className="flex flex-wrap items-center gap-x-2">
          <bdi className="min-w-0 font-bold">{workerName}</bdi>
          <Badge {...looks[state]}>{t(state)}</Badge>
        </span>
        <span className="block text-sm text-muted">{format.appointment(startsAt)}</span>
      </span>
      <Money amount={fee} className="text-base" />
      <ChevronRight size={20} className="mirrored" />
    </Link>
  );
}
