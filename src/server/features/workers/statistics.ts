import { sql } from 'kysely';
import { addDays, CAIRO, cairoDay, monthsUpTo, weekStart } from '../../../contract/cairo-time.ts';
import { toPounds } from '../../../contract/money.ts';
import type { Statistics } from '../../../contract/workers.ts';
import type { Scope } from '../../platform/context.ts';

const MONTHS_SHOWN = 6;
/** The profile photo, and the two sides of the ID. */
const UPLOADS = 3;

export async function readStatistics(scope: Scope, workerId: string): Promise<Statistics> {
  const today = cairoDay(scope.now);
  const months = monthsUpTo(today, MONTHS_SHOWN);
  const saturday = weekStart(today);
  const totals = await readTotals(scope, workerId);
  const days = await readDailyTakings(scope, workerId, `${months[0]}-01`);

  function takings(isIncluded: (day: string) => boolean) {
    const included = days.filter(({ day }) => isIncluded(day));
    return {
      revenue: toPounds(included.reduce((sum, { revenue }) => sum + revenue, 0)),
      jobs: included.reduce((sum, { jobs }) => sum + jobs, 0),
    };
  }

  return {
    averageRating: totals.rating,
    satisfactionPercent: percent(totals.satisfied, totals.ratingCount),
    completionPercent: percent(totals.completed, totals.completed + totals.givenUp),
    totalRevenue: toPounds(totals.revenue),
    ordersCount: totals.completed,
    commentsCount: totals.comments,
    thisWeek: takings((day) => day >= saturday),
    lastWeek: takings((day) => day >= addDays(saturday, -7) && day < saturday),
    monthlyRevenue: months.map((month) => ({ month, ...takings((day) => day.startsWith(month)) })),
    uploadCompletionPercent: Math.round((100 * totals.uploads) / UPLOADS),
  };
}

function percent(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((100 * part) / whole);
}

function readTotals({ db }: Scope, workerId: string) {
  const his = sql`worker_id = workers.user_id`;
  return db
    .selectFrom('workers')
    .innerJoin('users', 'users.id', 'workers.userId')
    .select([
      'rating',
      'ratingCount',
      sql<number>`(select count(*) from reviews where ${his} and reviews.rating >= 4 and not is_removed)`.as(
        'satisfied',
      ),
      sql<number>`(select count(comment) from reviews where ${his})`.as('comments'),
      sql<number>`(select count(*) from bookings where ${his} and status = 'completed')`.as('completed'),
      sql<number>`(select count(*) from bookings where ${his} and status = 'gaveUp')`.as('givenUp'),
      sql<number>`(select coalesce(sum(price), 0) from bookings where ${his} and status = 'completed')`.as('revenue'),
      sql<number>`(select count(*) from id_images where ${his}) + num_nonnulls(avatar_key)`.as('uploads'),
    ])
    .where('userId', '=', workerId)
    .executeTakeFirstOrThrow();
}

function readDailyTakings({ db }: Scope, workerId: string, firstDay: string) {
  const day = sql<string>`(ended_at at time zone ${sql.lit(CAIRO)})::date`;
  return db
    .selectFrom('bookings')
    .select(({ fn }) => [day.as('day'), fn.sum<number>('price').as('revenue'), fn.countAll<number>().as('jobs')])
    .where('workerId', '=', workerId)
    .where('status', '=', 'completed')
    .where(day, '>=', firstDay)
    .groupBy(day)
    .execute();
}
