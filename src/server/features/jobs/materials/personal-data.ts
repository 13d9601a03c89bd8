// A worker's notes in the `materials` column of an offer or an extra.
import { sql } from 'kysely';

export const materialNotes = sql`jsonb_path_query_array(materials, '$[*].note') as material_notes`;

export const materialsWithoutNotes = sql<string>`(
  select coalesce(jsonb_agg(line - 'note' order by position), '[]')
  from jsonb_array_elements(materials) with ordinality as lines (line, position))`;
