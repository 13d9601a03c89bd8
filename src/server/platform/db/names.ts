import { type RawBuilder, sql } from 'kysely';

import { cleanDigits } from '../../../contract/rules/input.ts';

const SHORTEST_PHONE_PART = 5;

const fold = (text: unknown) => sql`translate(lower(${text}), 'أإآةى', 'اااهي')`;

/** Whether a person's name holds what was typed, whichever way its hamzas and last letters are written. */
export function holdsName(column: string, typed: string): RawBuilder<boolean> {
  return sql`strpos(${fold(sql.ref(column))}, ${fold(typed)}) > 0`;
}

/** Whether a stored `+201012345678` holds what was typed, with or without its country code. */
export function holdsPhone(column: string, typed: string): RawBuilder<boolean> {
  const digits = cleanDigits(typed).replace(/^00/, '');
  return sql`strpos(${sql.ref(column)}, ${digits.length >= SHORTEST_PHONE_PART ? digits : null}) > 0`;
}
