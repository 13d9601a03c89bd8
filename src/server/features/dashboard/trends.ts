import { type RawBuilder, sql } from 'kysely';
import type { Measures, Step, Trends } from '../../../contract/api/dashboard/dashboard.ts';
import { addDays, cairoDay, monthsUpTo, startOfDay, weekStart } from '../../../contract/rules/cairo-time.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import { selectCompletedJobs } from '../jobs/queries.ts';
import { takings } from '../orders/queries.ts';
import { postings } from '../requests/queries.ts';

const upTo = (last: string, count: number, days: number) =>
  Array.from({ length: count }, (_, index) => addDays(last, (index + 1 - count) * days));

const firstDaysUpTo: Record<Step, (today: string) => string[]> = {
  day: (today) => upTo(today, 14, 1),
  week: (today) => upTo(weekStart(today), 12, 7),
  month: (today) => monthsUpTo(today, 12).map((month) => `${month}-01`),
};

export async function readTrends({ db, now }: Scope, step: Step = 'day'): Promise<Trends> {
  const firstDays = firstDaysUpTo[step](cairoDay(now));
  const starts = firstDays.map((day) => startOfDay(day).toISOString());

  /** Sums up rows that have an `at`: by period, counted from 1, and all together under null. */
  async function byPeriod<Row>(measures: RawBuilder<unknown>, rows: RawBuilder<unknown>) {
    const summed = await sql<Row & { period: number | null }>`
      select period, ${measures}
      from (select *, width_bucket(at, ${starts}::timestamptz[]) as period from (${rows}) dated where at >= ${starts[0]}) placed
      group by rollup (period)`.execute(db);
    return new Map(summed.rows.map((row) => [row.period, row]));
  }

  const posted = await byPeriod<{ requests: number; ended: number; filled: number; wait: number | null }>(
    sql`count(*) as requests, count(*) filter (where status <> 'pending') as ended,
      count(*) filter (where status in ('waitingForExecution', 'completed')) as filled,
      percentile_cont(0.5) within group (order by extract(epoch from first_offer_at - at) / 60) as wait`,
    postings,
  );
  const sold = await byPeriod<{ sales: number | null }>(sql`sum(amount) as sales`, takings);
  const done = await byPeriod<{ labour: number | null; commission: number | null; credit: number | null }>(
    sql`sum(price) as labour, sum(commission) as commission, sum(coupon_discount) as credit`,
    sql`select price, commission, coupon_discount, completed_at as at from ${selectCompletedJobs(db)} completed`,
  );

  function measuresOf(period: number | null): Measures {
    const { requests = 0, ended = 0, filled = 0, wait = null } = posted.get(period) ?? {};
    return {
      requests,
      fillPercent: ended === 0 ? null : Math.round((100 * filled) / ended),
      minutesToFirstOffer: wait && Math.round(wait * 10) / 10,
      sales: toPounds(sold.get(period)?.sales ?? 0),
      labour: toPounds(done.get(period)?.labour ?? 0),
      commission: toPounds(done.get(period)?.commission ?? 0),
      couponCredit: toPounds(done.get(period)?.credit ?? 0),
    };
  }
  return {
    total: measuresOf(null),
    periods: firstDays.map((firstDay, index) => ({ firstDay, ...measuresOf(index + 1) })),
  };
}
