import type { Generated } from 'kysely';
import type { MissReason, RunOutcome, RunStatus } from '../../../contract/rules/lifecycles/run.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    runs: {
      id: Generated<number>;
      courierName: string;
      courierPhone: string;
      day: string;
      status: RunStatus;
      tokenHash: string | null;
      sealedToken: string | null;
      linkEndsAt: Date | null;
      cashDue: number | null;
      cashHandedIn: number | null;
      cashNote: string | null;
      createdAt: Date;
      sentAt: Date | null;
      closedAt: Date | null;
      closedBy: string | null;
    };
    runOrders: {
      runId: number;
      orderId: number;
      /** Orders that share a position are one stop. */
      position: number;
      addedAt: Date;
      missReason: MissReason | null;
      answeredAt: Date | null;
      /** Null for as long as the order is on the run. */
      outcome: RunOutcome | null;
    };
  }
}
