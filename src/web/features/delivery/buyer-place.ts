import { useState } from 'react';
import type { District } from '../../../contract/api/places/districts.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAddressBook } from '../../shared/addresses/api.ts';
import { rememberDistrict, useDistrictQuery } from '../../shared/places/api.ts';
import { keepChosenDistrict, readChosenDistrict } from '../../shared/places/chosen-district.ts';

/**
 * Where an order would most likely go: the district just chosen, or the buyer's last address, as at checkout, or else the
 * district last chosen on this device.
 */
export function useBuyerPlace() {
  const format = useFormat();
  const [chosenId, setChosenId] = useState<number>();
  const book = useAddressBook();
  const own = book.data?.saved[0] ?? book.data?.fromProfile;
  const usualId = own || book.isLoading ? own?.districtId : readChosenDistrict()?.districtId;
  const { data: district, isLoading } = useDistrictQuery(chosenId ?? usualId);
  const state = district?.city ?? own?.city ?? undefined;

  return {
    place:
      state && !isLoading ? { state, districtId: district?.id, name: district?.name ?? format.city(state) } : undefined,
    isLoading: book.isLoading || isLoading,
    choose: (picked: District): void => {
      rememberDistrict(picked);
      keepChosenDistrict(picked.id);
      setChosenId(picked.id);
    },
  };
}
