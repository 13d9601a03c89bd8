import type { Generated } from 'kysely';
import type { PaymentMethod } from '../../../contract/rules/money.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    settlements: {
      id: Generated<number>;
      workerId: string;
      amount: number;
      /** The site paid the worker, rather than the worker the site. */
      isPayout: Generated<boolean>;
      method: PaymentMethod;
      note: string | null;
      voidReason: string | null;
      createdAt: Date;
    };
  }
}
