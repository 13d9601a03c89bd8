import type { Generated } from 'kysely';
import type { AuditAction } from '../../../contract/rules/audit-actions.ts';
import type { PageName } from '../../../contract/rules/page-names.ts';
import type { City } from '../../../contract/rules/governorates.ts';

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
      logoKey: string | null;
      isMailTested: boolean;
      isShippingSet: boolean;
      isChecklistHidden: boolean;
    };
    shippingFees: { state: City; fee: number };
    services: {
      id: Generated<number>;
      slug: string;
      nameAr: string;
      nameEn: string;
      inspectionFee: number;
      isListed: Generated<boolean>;
      pictureKey: string | null;
    };
    pageVersions: { id: Generated<number>; page: PageName; textAr: string; textEn: string; savedAt: Date | null };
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
