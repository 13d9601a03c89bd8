import type { Rhythm } from '../../../contract/rules/reminders.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    reminders: Rhythm & {
      /** Of the completed job that it was set on. */
      requestId: number;
      customerId: string;
      dueAt: Date;
      /** When the sweep next looks at it. Later than `dueAt` while it waits for an open request to end. */
      checkAt: Date;
      createdAt: Date;
    };
  }
}
