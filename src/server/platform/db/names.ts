import { type RawBuilder, sql } from 'kysely';

const fold = (text: unknown) => sql`translate(lower(${text}), 'أإآةى', 'اااهي')`;

/** Whether a person's name holds what was typed, whichever way its hamzas and last letters are written. */
export function holdsName(column: string, typed: string): RawBuilder<boolean> {
  return sql`strpos(${fold(sql.ref(column))}, ${fold(typed)}) > 0`;
}
