import type { Generated } from 'kysely';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    settings: {
      nameAr: string;
      nameEn: string;
      contactPhone: string | null;
      contactWhatsapp: string | null;
      contactEmail: string | null;
      commissionBasisPoints: number;
    };
    services: { id: Generated<number>; slug: string; nameAr: string; nameEn: string; inspectionFee: number };
    auditLog: { id: Generated<number>; adminId: string; action: string; subject: string; details: object; at: Date };
  }
}
