import { CalendarClock, CalendarX, CircleCheck, CircleX, Flag, Hourglass, Star } from 'lucide-react';
import type { RequestSummary } from '../../../contract/api/requests/requests.ts';
import { Badge } from '../../ui/Badge.tsx';
import { can } from '../jobs/moves.ts';
import { useRequestTexts } from './texts.ts';

const looks = {
  pending: { tone: 'waiting', icon: Hourglass },
  priceUnconfirmed: { tone: 'waiting', icon: Hourglass },
  waitingForExecution: { tone: 'info', icon: CalendarClock },
  toConfirm: { tone: 'waiting', icon: CircleCheck },
  toRate: { tone: 'waiting', icon: Star },
  completed: { tone: 'success', icon: CircleCheck },
  caseOpen: { tone: 'danger', icon: Flag },
  cancelled: { tone: 'plain', icon: CircleX },
  expired: { tone: 'plain', icon: CalendarX },
} as const;

function stageOf(request: RequestSummary): keyof typeof looks {
  if (request.hasOpenCase) return 'caseOpen';
  if (can('rate', request)) return 'toRate';
  if (request.status !== 'waitingForExecution' || request.progress === null) return request.status;
  if (!request.priceConfirmed) return 'priceUnconfirmed';
  return request.progress === 'finished' ? 'toConfirm' : request.status;
}

export function StatusBadge({ request }: { request: RequestSummary }) {
  const t = useRequestTexts();
  const stage = stageOf(request);
  return <Badge {...looks[stage]}>{t(stage)}</Badge>;
}
