import type { Generated } from 'kysely';
import type { EventKind, TimelineEvent } from '../../../contract/api/timeline/timeline.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    requestEvents: {
      id: Generated<number>;
      requestId: number;
      jobId: number | null;
      kind: EventKind;
      mover: TimelineEvent['mover'];
      /** The member of staff who made the move for `mover`. */
      clerkId: string | null;
      startsAt: Date;
      note: string | null;
      at: Date;
    };
  }
}
