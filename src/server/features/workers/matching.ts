import { type Expression, sql } from 'kysely';
import type { Matches, Wanted } from '../../../contract/api/workers/workers.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Given } from '../../platform/db/given.ts';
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

/** The workers who cover a governorate, approved or not. */
export function selectWorkerIdsIn(db: Db, city: City) {
  return db.selectFrom('workerCities').select('workerId').where('city', '=', city);
}

/** Whether the worker covers this trade and governorate, in a form that can use an index on those two columns. */
export function covers(workerId: Given<string>, serviceId: Expression<number>, city: Expression<City>) {
  return sql<boolean>`${serviceId} = any(array(select service_id from worker_services where worker_id = ${workerId}))
    and ${city} = any(array(select city from worker_cities where worker_id = ${workerId}))`;
}

/** Whether the worker offers this trade, and the trade is not hidden. */
export function offersListedTrade(workerId: Expression<string>, serviceId: Expression<number>) {
  return sql<boolean>`exists (select from worker_services offered join services on services.id = offered.service_id
    where offered.worker_id = ${workerId} and offered.service_id = ${serviceId} and is_listed)`;
}
