import { sql } from 'kysely';
import type { Statistics } from '../../../contract/api/workers/workers.ts';
import { addDays, CAIRO, cairoDay, monthsUpTo, startOfDay, weekStart } from '../../../contract/rules/cairo-time.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import { selectCompletedJobs, selectJobsOf } from '../jobs/queries.ts';
import { selectReviews } from '../reviews/queries.ts';
import { selectProfileTotals } from '../workers/queries.ts';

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
  const ratings = selectReviews(db)
    .select([
      sql<number>`count(*) filter (where rating >= 4 and not is_removed)`.as('satisfied'),
      sql<number>`count(comment)`.as('comments'),
    ])
    .where('workerId', '=', workerId);
  const jobs = selectJobsOf(db, workerId).select([
    sql<number>`count(*) filter (where status = 'completed')`.as('completed'),
    sql<number>`count(*) filter (where status = 'gaveUp')`.as('givenUp'),
    sql<number>`coalesce(sum(price) filter (where status = 'completed'), 0)`.as('revenue'),
  ]);
  return selectProfileTotals(db, workerId)
    .crossJoin(ratings.as('ratings'))
    .crossJoin(jobs.as('jobs'))
    .select(['satisfied', 'comments', 'completed', 'givenUp', 'revenue'])
    .executeTakeFirstOrThrow();
}

function readDailyTakings({ db }: Scope, workerId: string, firstDay: string) {
  const day = sql<string>`(completed_at at time zone ${sql.lit(CAIRO)})::date`;
  return db
    .selectFrom(selectCompletedJobs(db).as('completed'))
    .select(({ fn }) => [day.as('day'), fn.sum<number>('price').as('revenue'), fn.countAll<number>().as('jobs')])
    .where('workerId', '=', workerId)
    .where('completedAt', '>=', startOfDay(firstDay))
    .groupBy(day)
    .execute();
}
