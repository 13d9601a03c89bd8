// A courier at a door may have no signal. So an answer shows at once, waits on the phone, and is sent until it arrives.
import { useEffect, useState } from 'react';
import type { CourierRun, CourierStop } from '../../../../contract/api/couriers/courier.ts';
import { isUnsettled, type MissReason } from '../../../../contract/rules/lifecycles/run.ts';
import { api, refusalOf } from '../../../platform/api.ts';
import { queryClient, remember, reread } from '../../../platform/queries.ts';
import { whenReachable } from '../../../platform/reachable.ts';
import { dropDraft, readDraft, saveDraft } from '../../../platform/storage/drafts.ts';
import { toast } from '../../../ui/toasts.ts';

export const RUN_ROUTE = 'POST /api/courier/run';
const REFUSAL_SHOWN_MS = 15_000;

export type Answer = { stopId: number } & (
  { kind: 'delivered'; cash: number } | { kind: 'missed'; reason: MissReason } | { kind: 'undo' }
);

function send(token: string, answer: Answer): Promise<CourierRun> {
  const body = { token, stopId: answer.stopId };
  if (answer.kind === 'undo') return api('POST /api/courier/undo', { body });
  return answer.kind === 'delivered'
    ? api('POST /api/courier/delivered', { body: { ...body, cash: answer.cash } })
    : api('POST /api/courier/not-delivered', { body: { ...body, reason: answer.reason } });
}

/** Returns false if the answer should be sent again. */
async function trySending(token: string, answer: Answer): Promise<boolean> {
  try {
    const run = await send(token, answer);
    // A read that began before the answer would put the stop back.
    await queryClient.cancelQueries({ queryKey: [RUN_ROUTE] });
    remember(RUN_ROUTE, { body: { token } }, run);
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal || refusal.statusCode === 429 || refusal.statusCode >= 500) return false;
    if (refusal.statusCode !== 404) toast(refusal.message, 'danger', REFUSAL_SHOWN_MS);
    await reread(RUN_ROUTE);
  }
  return true;
}

async function sendUntilAnswered(token: string, answer: Answer, stopped: AbortSignal, onStuck: () => void) {
  while (!stopped.aborted && !(await trySending(token, answer))) {
    onStuck();
    await whenReachable();
  }
}

/** Sends the answers one at a time, in the order given. */
export function useAnswers(token: string) {
  // The start of the token tells one link from another, and is not enough to open it.
  const draft = `courier:${token.slice(0, 8)}`;
  const [unsent, setUnsent] = useState(() => readDraft<{ unsent: Answer[] }>(draft).unsent ?? []);
  const [isStuck, setStuck] = useState(false);

  useEffect(() => (unsent.length > 0 ? saveDraft(draft, { unsent }) : dropDraft(draft)), [draft, unsent]);

  const [first] = unsent;
  useEffect(() => {
    if (!first) return undefined;
    const sending = new AbortController();
    void sendUntilAnswered(token, first, sending.signal, () => setStuck(true)).then(() => {
      if (sending.signal.aborted) return;
      setStuck(false);
      setUnsent((all) => all.filter((other) => other !== first));
    });
    return () => sending.abort();
  }, [token, first]);

  return { unsent, isStuck, give: (answer: Answer) => setUnsent((all) => [...all, answer]) };
}

export type ShownStop = CourierStop & { isUnsent: boolean };

/** The stop as it will be once its answers have arrived. */
export function withAnswers(stop: CourierStop, unsent: Answer[]): ShownStop {
  const own = unsent.filter(({ stopId }) => stopId === stop.id);
  return { ...own.reduce(answered, stop), isUnsent: own.length > 0 };
}

function answered(stop: CourierStop, answer: Answer): CourierStop {
  if (answer.kind === 'undo') return stop.canUndo ? { ...stop, state: 'waiting', canUndo: false } : stop;
  if (!isUnsettled(stop)) return stop;
  return answer.kind === 'delivered'
    ? { ...stop, state: 'delivered', missReason: null, canUndo: true }
    : { ...stop, state: 'missed', missReason: answer.reason };
}
