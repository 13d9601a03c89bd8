import { CircleAlert, CircleCheck, CircleX, Hourglass, Lock } from 'lucide-react';
import type { Enrolment } from '../../../contract/api/enrolment/enrolment.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { Badge } from '../../ui/Badge.tsx';
import { useEnrolmentTexts } from './texts.ts';

export const stateLooks = {
  waiting: { tone: 'waiting', icon: Hourglass },
  locked: { tone: 'danger', icon: Lock },
  numberTaken: { tone: 'danger', icon: CircleAlert },
  idTaken: { tone: 'danger', icon: CircleAlert },
  claimed: { tone: 'success', icon: CircleCheck },
} as const;

const idLooks = {
  pending: { tone: 'waiting', icon: Hourglass },
  approved: { tone: 'success', icon: CircleCheck },
  rejected: { tone: 'danger', icon: CircleX },
} as const;

export function StateBadge({ state }: Pick<Enrolment, 'state'>) {
  return <Badge {...stateLooks[state]}>{useEnrolmentTexts()(state)}</Badge>;
}

export function IdBadge({ idStatus }: Pick<Enrolment, 'idStatus'>) {
  return <Badge {...idLooks[idStatus]}>{useConsoleTexts()(idStatus)}</Badge>;
}
