// A form holds a unit as one value: the key of a usual unit, or the id of an added one.
import type { StockedProduct } from '../../../../../contract/api/catalog/admin.ts';
import { unitNames, units } from '../../../../../contract/rules/shop/product-rules.ts';
import { useLang } from '../../../../i18n/language.ts';
import { useApi } from '../../../../platform/queries.ts';

export function unitValueOf({ unit, unitId }: StockedProduct): string {
  return unitId === null ? unit : String(unitId);
}

export function unitBodyOf(value: string) {
  const unit = unitNames.find((name) => name === value);
  return unit ? { unit, unitId: null } : { unit: 'piece', unitId: value };
}

/** Each unit's name, by its value. */
export function useUnitChoices(): Map<string, string> {
  const lang = useLang();
  const { data: added = [] } = useApi('GET /api/admin/units', {});
  return new Map([
    ...unitNames.map((unit): [string, string] => [unit, units[unit][lang]]),
    ...added.map(({ id, name }): [string, string] => [String(id), name]),
  ]);
}
