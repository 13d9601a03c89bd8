import { sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Stage } from '../../../../contract/api/projects/stages.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { selectPhotos } from '../../media/attach-photos.ts';
import { toPhoto } from '../../media/photos.ts';
import { toVoiceNote, voiceNoteIn } from '../../media/voice-notes.ts';
import type { JobRow } from '../job-rows.ts';

export async function listStages(scope: Scope, job: JobRow): Promise<Stage[]> {
  if (!job.stageTotals) return [];
  const { db } = scope;
  const photoIds = db.selectFrom('stagePhotos').select('photoId').where('stageId', '=', sql.ref<number>('stages.id'));
  const rows = await db
    .selectFrom('stages')
    .selectAll()
    .select(jsonArrayFrom(selectPhotos(db).where('requestPhotos.id', 'in', photoIds)).as('photos'))
    .select(voiceNoteIn('stages.missingVoiceNoteId').as('voiceNote'))
    .where('jobId', '=', job.id)
    .orderBy('id')
    .execute();

  return rows.map(({ id, title, status, missing, voiceNote, ...row }) => ({
    id,
    title,
    status,
    amount: toPounds(row.amount),
    from: row.firstDay,
    to: row.lastDay,
    photos: row.photos.map((photo) => toPhoto(scope, photo)),
    deliveredAt: row.deliveredAt?.toISOString() ?? null,
    dueAt: job.hasOpenCase ? null : (row.dueAt?.toISOString() ?? null),
    acceptedAt: row.acceptedAt?.toISOString() ?? null,
    missing: missing !== null || voiceNote ? { reason: missing, voiceNote: toVoiceNote(scope, voiceNote) } : null,
  }));
}
