import type { Generated } from 'kysely';
import type { NoticeDetails, NoticeKind } from './notice-texts.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    notifications: {
      id: Generated<number>;
      userId: string;
      kind: NoticeKind;
      details: NoticeDetails;
      link: string;
      isRead: Generated<boolean>;
      createdAt: Date;
    };
  }
}
