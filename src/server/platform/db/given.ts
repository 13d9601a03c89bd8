import type { Expression } from 'kysely';

/** A value, or a column of the outer query. */
export type Given<Value> = Value | Expression<Value | null>;
