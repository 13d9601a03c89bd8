// Rate limits and counts of failed tries. They live in PostgreSQL, so that they hold across processes and restarts.
import { sql } from 'kysely';
import { after } from '../../contract/rules/cairo-time.ts';
import type { RefusalCode } from '../../contract/rules/refusals.ts';
import type { Context, Scope } from './context.ts';
import { Refusal } from './refusal.ts';

export interface Allowance {
  name: string;
  times: number;
  /** The length of the window in milliseconds, counted from the first use. */
  per: number;
  refusal?: RefusalCode;
}

/**
 * Counts one use, and refuses if none is left. It is one statement, so two simultaneous calls cannot both take the
 * last.
 */
export async function spend({ db, now }: Scope, allowance: Allowance, subject: string): Promise<void> {
  const hasReset = sql`counters.resets_at <= ${now}`;
  const { count, resetsAt } = await db
    .insertInto('counters')
    .values({ key: keyOf(allowance, subject), count: 1, resetsAt: after(now, allowance.per) })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        count: sql`case when ${hasReset} then 1 else counters.count + 1 end`,
        resetsAt: sql`case when ${hasReset} then excluded.resets_at else counters.resets_at end`,
      }),
    )
    .returning(['count', 'resetsAt'])
    .executeTakeFirstOrThrow();

  if (count > allowance.times) {
    const retryAfterSeconds = Math.ceil((resetsAt.getTime() - now.getTime()) / 1000);
    throw new Refusal(allowance.refusal ?? 'tooOften', { retryAfterSeconds });
  }
}

/** Like `spend`, for the limits that the operator can switch off. */
export async function throttle(context: Context, allowance: Allowance, subject: string): Promise<void> {
  if (context.hasRateLimits) await spend(context, allowance, subject);
}

/** Gives back a use, for allowances that count only failures. */
export async function refund({ db }: Scope, allowance: Allowance, subject: string): Promise<void> {
  await db
    .updateTable('counters')
    .set((eb) => ({ count: eb('count', '-', 1) }))
    .where('key', '=', keyOf(allowance, subject))
    .where('count', '>', 0)
    .execute();
}

function keyOf(allowance: Allowance, subject: string): string {
  return `${allowance.name} ${subject}`;
}
