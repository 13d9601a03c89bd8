import type { Generated } from 'kysely';
import type { AuditAction } from '../../../contract/rules/audit-actions.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    auditLog: {
      id: Generated<number>;
      actorId: string;
      action: AuditAction;
      subject: string;
      details: object;
      at: Date;
    };
  }
}
