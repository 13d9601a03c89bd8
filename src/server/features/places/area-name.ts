import { sql } from 'kysely';
import type { Lang } from '../../../contract/rules/lang.ts';

/** For a list: the name of the district in one column, or without a district the area that was typed in another. */
export function areaNameIn(lang: Lang, districtColumn: string, areaColumn: string) {
  const name = lang === 'en' ? sql`coalesce(name_en, name_ar)` : sql`name_ar`;
  return sql<string>`coalesce(
    (select ${name} from districts where districts.id = ${sql.ref(districtColumn)}), ${sql.ref(areaColumn)})`;
}
