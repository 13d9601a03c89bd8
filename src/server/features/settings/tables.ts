import type { Generated } from 'kysely';
import type { City } from '../../../contract/rules/governorates.ts';
import type { PageName } from '../../../contract/rules/page-names.ts';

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
      instaPayAddress: string | null;
      walletNumber: string | null;
      sellerDetails: string | null;
      vatBasisPoints: number;
      lowStock: number;
      logoKey: string | null;
      isMailTested: boolean;
      isShippingSet: boolean;
      isChecklistHidden: boolean;
      isStrictSecurity: boolean;
    };
    shippingFees: { state: City; fee: number; stepFee: number | null };
    pageVersions: { id: Generated<number>; page: PageName; textAr: string; textEn: string; savedAt: Date | null };
  }
}
