import type { Generated } from 'kysely';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    voiceNotes: {
      id: Generated<number>;
      ownerId: string;
      fileName: string;
      seconds: number;
      isUsed: Generated<boolean>;
      createdAt: Date;
    };
  }
}
