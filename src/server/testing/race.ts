import { sql } from 'kysely';
import pg from 'pg';
import { expect, vi } from 'vitest';

/**
 * Makes calls overlap. It locks a table that they all write, until each call is waiting for that lock or for another
 * call. So each has read all that it can before any commits. `latecomers` start just before the lock is released.
 */
export const raceOn =
  (site) =>
  async (table, calls, latecomers = []) => {
    await site.settle();
    const gate = new pg.Client(site.config.databaseUrl);
    await gate.connect();
    await gate.query(`begin; lock table ${table} in share mode`);

    const answers = [];
    for (const call of calls) {
      answers.push(call());
      await vi.waitFor(
        async () => {
          const { rows } =
            await sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`.execute(
              site.db,
            );
          expect(rows).toHaveLength(answers.length);
        },
        { timeout: 30_000, interval: 10 },
      );
    }
    answers.push(...latecomers.map((call) => call()));
    await gate.query('commit');
    await gate.end();
    return Promise.all(answers);
  };

export const statusesOf = (answers) => answers.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b);
