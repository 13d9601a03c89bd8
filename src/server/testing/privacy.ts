// What a person's export holds, and where a text is still stored.
import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';

export async function exportOf(by, route = 'GET /api/Account/export') {
  const { 'data.json': json, ...files } = unzipSync(await by.call(route));
  return { text: strFromU8(json), data: JSON.parse(strFromU8(json)), files };
}

/** Gives a way to find the tables, in any feature, in which a text occurs. */
export const searchOf = (site) => async (text) => {
  const tables = await sql`select tablename from pg_tables where schemaname = 'public'`.execute(site.db);
  const holding = [];
  for (const { tablename } of tables.rows) {
    const { rows } =
      await sql`select from ${sql.table(tablename)} whole where strpos(whole::text, ${text}) > 0`.execute(site.db);
    if (rows.length > 0) holding.push(tablename);
  }
  return holding;
};
