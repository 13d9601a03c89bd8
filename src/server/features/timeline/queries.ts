import type { OperandExpression } from 'kysely';
import { dispatchEvents, type TimelineEvent } from '../../../contract/api/timeline/timeline.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';

/** A query for the ids of some requests, or of some jobs. */
export type Ids = OperandExpression<number>;

export function selectEvents(db: Db) {
  return db.selectFrom('requestEvents');
}

async function read(query: ReturnType<typeof selectEvents>) {
  const events = await query
    .select(['id', 'jobId', 'kind', 'mover', 'note', 'at'])
    .select((eb) => eb.selectFrom('users').select('name').whereRef('users.id', '=', 'clerkId').as('clerkName'))
    .orderBy('id')
    .execute();
  return events.map((event) => ({ ...event, at: event.at.toISOString() }));
}

export function readTimeline({ db }: Scope, requestId: number): Promise<TimelineEvent[]> {
  return read(selectEvents(db).where('requestId', '=', requestId));
}

export function readJobTimeline({ db }: Scope, job: { id: number; requestId: number }): Promise<TimelineEvent[]> {
  return read(selectEvents(db).where((eb) => eb.and({ requestId: job.requestId, jobId: job.id })));
}

/** The events of the request itself, and of the worker's own jobs on it. */
export async function readWorkerTimeline({ db }: Scope, requestId: number, ownJobs: Ids): Promise<TimelineEvent[]> {
  const events = await read(
    selectEvents(db)
      .where('requestId', '=', requestId)
      .where('kind', 'not in', dispatchEvents)
      .where((eb) => eb('jobId', 'is', null).or('jobId', 'in', ownJobs)),
  );
  // The reason for cancelling an open request goes to the workers it concerned then, not to all who ever offered.
  return events.map((event) => (event.jobId === null ? { ...event, note: null } : event));
}
