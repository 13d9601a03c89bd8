// The workers of a trade as staff see them when they look for one: approved or not, and matching or not.
import { sql } from 'kysely';
import type { Scope } from '../../platform/context.ts';
import { distanceFromWorker, type Needs } from './matching.ts';

/** For ranking a worker whose distance is not known. */
const GUESSED_KM = { sameGovernorate: 15, elsewhere: 1000 };

/** Nearest first. It leaves out deleted accounts, and those that nobody has claimed. */
export function selectNearestWorkers({ db, now }: Scope, { serviceId, city, districtId }: Needs) {
  const km = districtId === null ? sql<null>`null::float8` : distanceFromWorker(db, sql.ref('users.id'), districtId);
  const guess = sql`case when users.city = ${city} then ${sql.lit(GUESSED_KM.sameGovernorate)}
    else ${sql.lit(GUESSED_KM.elsewhere)} end`;
  const ofTrade = db.selectFrom('workerServices').select('workerId').where('serviceId', '=', serviceId);

  return db
    .selectFrom('workers')
    .innerJoin('users', 'users.id', 'workers.userId')
    .select(['users.id as workerId', 'users.name', 'users.phone', 'users.city', 'users.avatarKey', 'users.isActive'])
    .select(['workers.status', 'workers.isStoppedForDebt', 'workers.rating', km.as('distanceKm')])
    .select(sql<boolean>`(available_until > ${now}) is true`.as('isAvailableNow'))
    .where('users.id', 'in', ofTrade)
    .where('users.deletedAt', 'is', null)
    .where((eb) => eb('users.isActive', 'is', true).or('users.suspendedAt', 'is not', null))
    .orderBy(sql`coalesce(${km}, ${guess})`)
    .orderBy('users.id');
}
