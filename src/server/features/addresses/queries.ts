import type { Address, AddressBook } from '../../../contract/api/addresses/addresses.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import type { Scope } from '../../platform/context.ts';
import { readProfile } from '../accounts/queries.ts';
import { findDistrictIn, isNameOf, selectDistricts } from '../places/queries.ts';

export async function readAddressBook(scope: Scope, userId: string): Promise<AddressBook> {
  return { saved: await listAddresses(scope, userId), fromProfile: await readProfilePlace(scope, userId) };
}

/** The last used first. An address in a district that has since been hidden keeps working by its words. */
export async function listAddresses({ db, lang }: Scope, userId: string): Promise<Address[]> {
  const rows = await db
    .selectFrom('addresses')
    .leftJoin(selectDistricts(db).where('isListed', 'is', true).as('district'), 'district.id', 'addresses.districtId')
    .selectAll('addresses')
    .select(['district.city as districtCity', 'nameAr', 'nameEn'])
    .where('userId', '=', userId)
    .orderBy('useOrder', 'desc')
    .execute();
  return rows.map(({ id, street, floor, landmark, lat, long, districtId, districtCity, nameAr, nameEn, ...typed }) => {
    const place =
      districtCity && nameAr
        ? { districtId, city: districtCity, area: nameIn(lang, { nameAr, nameEn }) }
        : { districtId: null, city: typed.city, area: typed.area };
    return { id, ...place, street, floor, landmark, hasLift: typed.hasLift, lat, long };
  });
}

async function readProfilePlace(scope: Scope, userId: string): Promise<AddressBook['fromProfile']> {
  const { city, area, address: street } = await readProfile(scope, userId);
  if (!city) return null;
  const district = area ? await findDistrictIn(scope, city, area) : undefined;
  // An area that says more than the district's name stays as it was written.
  return district && isNameOf(district, area ?? '')
    ? { districtId: district.id, city, area: nameIn(scope.lang, district), street }
    : { districtId: null, city, area: area ?? '', street };
}
