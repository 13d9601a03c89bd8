import type { Generated } from 'kysely';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** A note has either `userId` or `requestId`. */
    staffNotes: {
      id: Generated<number>;
      userId: string | null;
      requestId: number | null;
      authorId: string;
      text: string;
      createdAt: Date;
    };
  }
}
