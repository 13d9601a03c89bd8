import type { Generated } from 'kysely';
import type { City } from '../../../contract/governorates.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    settings: {
      nameAr: string;
      nameEn: string;
      contactPhone: string | null;
      contactWhatsapp: string | null;
      contactEmail: string | null;
      appStoreUrl: string | null;
      commissionBasisPoints: number;
      shippingFee: number;
      transferDetails: string | null;
      sellerDetails: string | null;
      vatBasisPoints: number;
      lowStock: number;
    };
    shippingFees: { state: City; fee: number };
    services: { id: Generated<number>; slug: string; nameAr: string; nameEn: string; inspectionFee: number };
    auditLog: { id: Generated<number>; adminId: string; action: string; subject: string; details: object; at: Date };
  }
}
