import {
  CalendarClock,
  CalendarX,
  CircleCheck,
  CircleX,
  Flag,
  Hourglass,
  Megaphone,
  PhoneCall,
  ShieldCheck,
  Star,
  UserX,
  Wrench,
} from 'lucide-react';
import type { RequestSummary } from '../../../contract/api/requests/requests.ts';
import { Badge } from '../../ui/Badge.tsx';
import { can } from '../jobs/moves.ts';
import { useRequestTexts } from './texts.ts';

const looks = {
  pending: { tone: 'waiting', icon: Hourglass },
  calling: { tone: 'waiting', icon: PhoneCall },
  priceUnconfirmed: { tone: 'waiting', icon: Hourglass },
  waitingForExecution: { tone: 'info', icon: CalendarClock },
  underWay: { tone: 'info', icon: Wrench },
  stopped: { tone: 'plain', icon: CircleCheck },
  toConfirm: { tone: 'waiting', icon: CircleCheck },
  toRate: { tone: 'waiting', icon: Star },
  completed: { tone: 'success', icon: CircleCheck },
  caseOpen: { tone: 'danger', icon: Flag },
  claimOpen: { tone: 'waiting', icon: ShieldCheck },
  waitsForYou: { tone: 'danger', icon: Megaphone },
  withoutWorker: { tone: 'danger', icon: UserX },
  givenToAnother: { tone: 'plain', icon: UserX },
  notYours: { tone: 'plain', icon: UserX },
  cancelled: { tone: 'plain', icon: CircleX },
  untaken: { tone: 'plain', icon: UserX },
  expired: { tone: 'plain', icon: CalendarX },
} as const;

function stageOf(request: RequestSummary): keyof typeof looks {
  const { status, relation } = request;
  if (relation === 'formerWorker' && status !== 'cancelled' && status !== 'expired')
    return status === 'pending' ? 'notYours' : 'givenToAnother';
  if (request.kind === 'urgent' && status === 'pending') return 'calling';
  if (request.kind === 'urgent' && status === 'expired') return 'untaken';
  if (relation === 'owner' && (request.isDeclined || request.needsNewDate)) return 'waitsForYou';
  if (request.kind === 'menu' && status === 'pending') return relation === 'owner' ? 'waitsForYou' : 'withoutWorker';
  if (request.hasOpenCase) return request.hasOpenClaim ? 'claimOpen' : 'caseOpen';
  if (can('rate', request)) return 'toRate';
  if (request.staging?.isStopped) return 'stopped';
  if (request.status !== 'waitingForExecution' || request.progress === null) return request.status;
  if (!request.priceConfirmed) return 'priceUnconfirmed';
  if (request.staging && request.progress === 'arrived') return 'underWay';
  return request.progress === 'finished' ? 'toConfirm' : request.status;
}

export function StatusBadge({ request }: { request: RequestSummary }) {
  const t = useRequestTexts();
  const stage = stageOf(request);
  return <Badge {...looks[stage]}>{t(stage)}</Badge>;
}
