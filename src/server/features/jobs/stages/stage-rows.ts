import type { Selectable, Updateable } from 'kysely';
import type { QuotedStage } from '../../../../contract/api/projects/quotes.ts';
import { addDays, DAY } from '../../../../contract/rules/cairo-time.ts';
import { findObstacle } from '../../../../contract/rules/lifecycles/lifecycle.ts';
import { type StageMoveName, stageMoves, type StageState } from '../../../../contract/rules/lifecycles/stage.ts';
import type { RefusalCode } from '../../../../contract/rules/refusals.ts';
import type { Scope, Tx } from '../../../platform/context.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { notFound, Refusal } from '../../../platform/refusal.ts';
import { checkMove, type LockedJob } from '../moves.ts';

export type StageRow = Selectable<Tables['stages']>;

export async function addStages({ db }: Tx, jobId: number, stages: QuotedStage[]): Promise<void> {
  if (stages.length === 0) return;
  const rows = stages.map(({ title, amount, from, to }) => ({ jobId, title, amount, firstDay: from, lastDay: to }));
  await db
    .insertInto('stages')
    .values(rows.map((row) => ({ ...row, status: 'pending' as const })))
    .execute();
}

export function listStageRows({ db }: Scope, jobId: number): Promise<StageRow[]> {
  return db.selectFrom('stages').selectAll().where('jobId', '=', jobId).orderBy('id').execute();
}

export async function findRequestOfStage({ db }: Scope, stageId: number): Promise<number> {
  const { requestId } = await db
    .selectFrom('stages')
    .innerJoin('jobs', 'jobs.id', 'stages.jobId')
    .select('requestId')
    .where('stages.id', '=', stageId)
    .executeTakeFirstOrThrow(notFound);
  return requestId;
}

/** Why a stage that has this status cannot be moved. */
const refusalAt: Record<StageRow['status'], RefusalCode> = {
  pending: 'stage.notDelivered',
  delivered: 'stage.delivered',
  accepted: 'stage.answered',
  dropped: 'request.wrongState',
};

/** Passes the job's table and the stage's, writes the new status with the `change`, and gives the stage as it was. */
export async function moveStage(
  tx: Tx,
  job: LockedJob,
  id: number,
  name: StageMoveName,
  change: Updateable<Tables['stages']>,
): Promise<StageRow> {
  checkMove(tx, job, 'moveStage');
  const stage = (await listStageRows(tx, job.id)).find((row) => row.id === id);
  // It belongs to an earlier job of the same request.
  if (!stage) throw new Refusal('request.wrongState');
  if (findObstacle<StageState>(stageMoves[name], { status: stage.status, relation: job.mover }))
    throw new Refusal(refusalAt[stage.status]);

  await tx.db
    .updateTable('stages')
    .set({ ...change, status: stageMoves[name].to })
    .where('id', '=', id)
    .execute();
  return stage;
}

export function acceptedNow({ now }: Tx) {
  return { status: 'accepted' as const, acceptedAt: now, dueAt: null, missing: null, missingVoiceNoteId: null };
}

export function updateOpenStages({ db }: Tx, jobId: number) {
  return db.updateTable('stages').where('jobId', '=', jobId).where('status', 'in', ['pending', 'delivered']);
}

/** Their dates if all were moved by the same number of days, so that the first began on `day`. */
export function shifted(stages: StageRow[], day: string) {
  const days = (Date.parse(day) - Math.min(...stages.map(({ firstDay }) => Date.parse(firstDay)))) / DAY;
  return stages.map(({ id, firstDay, lastDay }) => ({ id, from: addDays(firstDay, days), to: addDays(lastDay, days) }));
}

export async function setStageDays({ db }: Tx, stages: ReturnType<typeof shifted>): Promise<void> {
  for (const { id, from, to } of stages)
    await db.updateTable('stages').set({ firstDay: from, lastDay: to }).where('id', '=', id).execute();
}
