import type { EventKind } from '../../../contract/api/timeline/timeline.ts';
import type { Mover } from '../../../contract/rules/lifecycles/lifecycle.ts';
import type { Tx } from '../../platform/context.ts';

interface NewEvent {
  requestId: number;
  /** Left out for what happens to a request while it has no job. */
  jobId?: number;
  kind: EventKind;
  mover: Mover;
  /** The appointment as it stood before the event. */
  startsAt: Date;
  note?: string;
}

export async function recordEvent({ db, now, clerkId }: Tx, { mover, ...event }: NewEvent): Promise<void> {
  await db
    .insertInto('requestEvents')
    // The store and the API call the system "clock".
    .values({ ...event, mover: mover === 'system' ? 'clock' : mover, clerkId, at: now })
    .execute();
}
