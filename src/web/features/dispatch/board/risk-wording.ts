import { Hourglass, Package, Timer, TriangleAlert, UserX } from 'lucide-react';
import type { Risk } from '../../../../contract/api/dispatch/board.ts';
import { DAY, HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useDuration } from '../../../i18n/duration.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useReasonText } from '../reason-text.ts';
import { useRiskTexts } from './risk-texts.ts';

const looks = {
  urgentCall: { tone: 'danger', icon: Timer },
  workerLate: { tone: 'danger', icon: TriangleAlert },
  assignment: { tone: 'danger', icon: UserX },
  lostWorker: { tone: 'waiting', icon: UserX },
  materials: { tone: 'waiting', icon: Package },
  noOffer: { tone: 'waiting', icon: Hourglass },
} as const;

/** A first name, in its own direction. */
export const shortName = ({ name }: { name: string }) => `\u2068${firstName(name)}\u2069`;

/** What is wrong, in a few words, and why, in a sentence or two. */
export function useRiskWording(risk: Risk) {
  const t = useRiskTexts();
  const format = useFormat();
  const duration = useDuration();
  const reasonText = useReasonText();
  const passed = useNow().getTime() - Date.parse(risk.since);
  const { kind, cause, reason, worker, assignment } = risk;

  function roughly(): string {
    if (passed >= DAY) return t('days', { count: Math.floor(passed / DAY) });
    return duration(passed >= 2 * HOUR ? 60 * Math.floor(passed / HOUR) : Math.max(1, Math.floor(passed / MINUTE)));
  }

  function headline(): string {
    if (risk.hasEnded) return t('callEnded');
    // A worker whom the customer has reported may since have promised a time that is still ahead.
    if (cause === 'promisedLater' || (kind === 'workerLate' && passed < 0)) return t('willBeLate');
    if (kind === 'assignment' && assignment?.status === 'declined') return t('assignmentDeclined');
    return t(kind, { time: roughly() });
  }

  const sentences = [
    cause && t(cause, { name: worker ? shortName(worker) : '', when: format.appointment(risk.since) }),
    assignment ? t(assignment.status, { name: shortName(assignment) }) : reason && reasonText(reason),
  ];
  return { ...looks[kind], headline: headline(), why: sentences.filter(Boolean).join(' ') };
}
