import type { Generated } from 'kysely';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    requestPhotos: {
      id: Generated<number>;
      ownerId: string;
      requestId: number | null;
      extraId: number | null;
      fileKey: string;
      createdAt: Date;
    };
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
