import { type RawBuilder, sql } from 'kysely';

import { cleanDigits } from '../../../contract/rules/input.ts';

const SHORTEST_PHONE_PART = 5;

const fold = (text: unknown) => sql`translate(lower(${text}), 'أإآةى', 'اااهي')`;

/** Whether a name contains what was typed, ignoring the variant spellings of hamza, ة and ى. */
export function holdsName(column: string, typed: string): RawBuilder<boolean> {
  return sql`strpos(${fold(sql.ref(column))}, ${fold(typed)}) > 0`;
}

/** Whether a stored `+201012345678` contains what was typed, with or without its country code. */
export function holdsPhone(column: string, typed: string): RawBuilder<boolean> {
  const digits = cleanDigits(typed).replace(/^00/, '');
  return sql`strpos(${sql.ref(column)}, ${digits.length >= SHORTEST_PHONE_PART ? digits : null}) > 0`;
}
