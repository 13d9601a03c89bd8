import type { Scope } from '../../../platform/context.ts';
import type { Terms } from '../../jobs/terms.ts';
import { showWork } from '../../jobs/views/booked-items.ts';
import { findDistrict } from '../../places/queries.ts';

/** What is to be done and where, in the reader's language. An area that the customer typed stays as it is. */
export async function showWorkAndArea(
  scope: Scope,
  work: Pick<Terms, 'description' | 'items' | 'area' | 'districtId'>,
) {
  const district = work.districtId && scope.lang === 'en' ? await findDistrict(scope, work.districtId) : undefined;
  return {
    description: showWork(scope.lang, work).description,
    areaName: district?.nameAr === work.area ? district.nameEn : work.area,
  };
}
