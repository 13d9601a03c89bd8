import type { Generated } from 'kysely';
import type { FlagKind, FlagOutcome } from '../../../contract/api/flags/flags.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    flags: {
      id: Generated<number>;
      kind: FlagKind;
      subjectId: number;
      authorId: string;
      words: string | null;
      rating: number | null;
      link: string;
      reporterId: string;
      reason: string;
      openedAt: Date;
      outcome: FlagOutcome | null;
      note: string | null;
      closedAt: Date | null;
    };
  }
}
