import { type Expression, sql } from 'kysely';
import type { Matches, Wanted } from '../../../contract/api/workers/workers.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { countRows } from '../../platform/db/paging.ts';

/** Each term is a value, or a column of an outer query. */
type Terms = { [Key in keyof Wanted]: Wanted[Key] | Expression<Wanted[Key]> };

/** The workers who match a request. This is the only definition of a match. An unrated worker fits any rating range. */
export function matchingWorkers(db: Db, { serviceId, city, minRating, maxRating }: Terms) {
  return db
    .selectFrom('workers')
    .innerJoin('workerServices', 'workerServices.workerId', 'workers.userId')
    .innerJoin('workerCities', 'workerCities.workerId', 'workers.userId')
    .innerJoin('users as account', 'account.id', 'workers.userId')
    .select('workers.userId')
    .where('workers.status', '=', 'approved')
    .where('account.isActive', 'is', true)
    .where('workerServices.serviceId', '=', serviceId)
    .where('workerCities.city', '=', city)
    .where(sql<boolean>`(workers.rating is null or workers.rating between ${minRating} and ${maxRating})`);
}

export async function countMatches({ db }: Scope, wanted: Wanted): Promise<Matches> {
  return {
    count: await countRows(db, matchingWorkers(db, wanted)),
    countAtAnyRating: await countRows(db, matchingWorkers(db, { ...wanted, minRating: 0, maxRating: 5 })),
  };
}
