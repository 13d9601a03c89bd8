import type { Generated } from 'kysely';
import type { City } from '../../../contract/rules/governorates.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    addresses: {
      id: Generated<number>;
      userId: string;
      districtId: number | null;
      city: City;
      area: string;
      street: string;
      floor: string | null;
      landmark: string | null;
      hasLift: boolean | null;
      lat: number | null;
      long: number | null;
      useOrder: number;
    };
    addressSpellings: {
      id: Generated<number>;
      addressId: number;
      districtId: number | null;
      city: City;
      area: string;
      line: string;
    };
  }
}
