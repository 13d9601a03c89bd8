import type { City } from '../../../contract/rules/governorates.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** One row. */
    deliverySettings: {
      includedKg: number;
      stepKg: number;
      stepFee: number | null;
      heavyKg: number;
      floorFee: number | null;
      freeFrom: number | null;
      /** These four are set together, or not at all. */
      pickUpState: City | null;
      pickUpCity: string | null;
      pickUpAddress: string | null;
      pickUpHours: string | null;
    };
    districtFees: { districtId: number; fee: number; stepFee: number | null };
  }
}
