// Finished work, and the photos that show it.
import { sql } from 'kysely';
import type { Db } from '../../platform/db/database.ts';
import { selectPhotos } from '../media/attach-photos.ts';

/**
 * The photos that a job has, as rows for `toPhoto`: those that it was booked on, and those of its stages and extras. A warranty
 * claim's photo shows a complaint, and is left out.
 */
export function selectWorkPhotos(db: Db, jobId: number) {
  const booked = db.selectFrom('jobPhotos').select('photoId as id').where('jobId', '=', jobId);
  const extras = db.selectFrom('extras').select('id').where('jobId', '=', jobId);
  const ofExtras = selectPhotos(db).clearSelect().clearOrderBy().select('id').where('extraId', 'in', extras);
  const stages = db.selectFrom('stages').select('id').where('jobId', '=', jobId);
  const ofStages = db.selectFrom('stagePhotos').select('photoId as id').where('stageId', 'in', stages);
  return selectPhotos(db).where('requestPhotos.id', 'in', booked.unionAll(ofStages).unionAll(ofExtras));
}

/** Completed jobs, but for inspections at which no work was done. */
export function selectFinishedWork(db: Db) {
  return db
    .selectFrom('jobs')
    .select(['id as jobId', 'requestId', 'workerId', 'customerId', 'serviceId', 'description'])
    .select(sql<Date>`ended_at`.as('completedAt'))
    .where(sql<boolean>`status = 'completed' and not (is_inspection and extras_total = 0)`);
}
