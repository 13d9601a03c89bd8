// A job keeps the photos that it was booked on, even after the customer takes them off the request. It keeps those of its stages and warranty claims too.
import type { Photo } from '../../../contract/api/media/files.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { selectPhotos } from '../media/attach-photos.ts';
import { type PhotoUse, toPhoto } from '../media/photos.ts';

export const isOnJob: PhotoUse = (eb) =>
  eb.or(
    (['jobPhotos', 'cases', 'stagePhotos'] as const).map((table) =>
      eb.exists(eb.selectFrom(table).select('photoId').whereRef('photoId', '=', 'requestPhotos.id')),
    ),
  );

export async function keepPhotos({ db }: Tx, jobId: number, photoIds: number[]): Promise<void> {
  if (photoIds.length === 0) return;
  await db
    .insertInto('jobPhotos')
    .values(photoIds.map((photoId) => ({ jobId, photoId })))
    .execute();
}

export async function listJobPhotos(scope: Scope, jobId: number): Promise<Photo[]> {
  const kept = scope.db.selectFrom('jobPhotos').select('photoId').where('jobId', '=', jobId);
  const photos = await selectPhotos(scope.db).where('id', 'in', kept).execute();
  return photos.map((photo) => toPhoto(scope, photo));
}

export async function checkOwnPhoto({ db }: Tx, ownerId: string, id: number, field = 'photoId'): Promise<void> {
  await selectPhotos(db)
    .where((eb) => eb.and({ id, ownerId }))
    .forKeyShare()
    .executeTakeFirstOrThrow(() => badField(field, 'photoGone'));
}
