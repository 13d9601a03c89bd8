import type { Generated, Selectable } from 'kysely';
import type { City } from '../../../contract/rules/governorates.ts';
import type { Tables } from '../../platform/db/tables.ts';

export type DistrictRow = Selectable<Tables['districts']>;

declare module '../../platform/db/tables.ts' {
  interface Tables {
    districts: {
      id: Generated<number>;
      /** Its part of a public page's address. A trigger makes it, and it never changes. */
      slug: Generated<string>;
      city: City;
      nameAr: string;
      nameEn: string;
      spellings: Generated<string[]>;
      lat: number;
      long: number;
      /** The larger district that people name it with, as Rehab is named with New Cairo. */
      partOfId: number | null;
      isListed: Generated<boolean>;
    };
    /** One row. A trigger changes its edition whenever a district changes. */
    districtList: { edition: string };
  }
}
