import type { Generated } from 'kysely';
import type { PaymentMethod } from '../../../../contract/rules/money.ts';

/** What a worker's yes to an assignment books. */
export interface AssignedTerms {
  /** Null for as soon as the worker can. */
  startsAt: Date | null;
  minutes: number;
  /** Before any coupon. */
  price: number;
  paymentMethod: PaymentMethod;
  warrantyDays: number;
}

/** One that is `overtaken` lost its point: its request ended, changed, or went to someone else. */
export type AssignmentEnding = 'accepted' | 'declined' | 'withdrawn' | 'lapsed' | 'overtaken';

declare module '../../../platform/db/tables.ts' {
  interface Tables {
    assignments: AssignedTerms & {
      id: Generated<number>;
      requestId: number;
      workerId: string;
      clerkId: string;
      status: 'waiting' | AssignmentEnding;
      assignedAt: Date;
      overdueAt: Date;
      /** Staff have been told of the worker's silence. */
      isOverdue: Generated<boolean>;
      lapsesAt: Date;
      closedAt: Date | null;
    };
  }
}
