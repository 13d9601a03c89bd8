// Photos of work. A user uploads each one ahead of a form, such as a request or an extra, which then names it by id.
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Photo } from '../../../contract/api/media/files.ts';
import type { Context, Scope } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import type { Task } from '../../platform/queue/task.ts';
import { notFound } from '../../platform/refusal.ts';
import { privatePictures, withPictures } from './pictures.ts';
import { sweepUnused } from './sweep-unused.ts';

export const photos = privatePictures({
  folder: 'request-photos',
  sizes: { large: { side: 1600 }, small: { side: 320 } },
});

export function toPhoto(scope: Scope, { id, fileKey }: { id: number; fileKey: string }): Photo {
  return { id, url: photos.url(scope, fileKey, 'large'), thumbnailUrl: photos.url(scope, fileKey, 'small') };
}

/** Adds a row for files that are already stored. Rows may share files, as a reposted request's photos do. */
export function addPhoto({ db, now }: Scope, ownerId: string, fileKey: string) {
  return db
    .insertInto('requestPhotos')
    .values({ ownerId, fileKey, createdAt: now })
    .returning(['id', 'fileKey'])
    .executeTakeFirstOrThrow();
}

export async function uploadPhoto(context: Context, ownerId: string, upload: Uint8Array): Promise<Photo> {
  const picture = await photos.prepare(context, upload, 'file');
  return toPhoto(context, await withPictures(context, [picture], (tx) => addPhoto(tx, ownerId, picture.key)));
}

export async function readOwnPhoto(scope: Scope, ownerId: string, id: number): Promise<Photo> {
  const photo = await scope.db
    .selectFrom('requestPhotos')
    .select(['id', 'fileKey'])
    .where((eb) => eb.and({ id, ownerId }))
    .executeTakeFirstOrThrow(notFound);
  return toPhoto(scope, photo);
}

/** A condition that is true of a photo while a feature still shows it. `parts.ts` lists them all. */
export type PhotoUse = (photo: ExpressionBuilder<Tables, 'requestPhotos'>) => Expression<SqlBool>;

/** The task that deletes old photos for which none of the `uses` holds. */
export function forgetUnusedPhotos(uses: PhotoUse[]): Task {
  return sweepUnused({
    name: 'forget-unused-photos',
    files: photos,
    async deleteUnused({ db }, before) {
      const deleted = await db
        .deleteFrom('requestPhotos')
        .where('createdAt', '<', before)
        .where((eb) => eb.and(uses.map((isUsed) => eb.not(isUsed(eb)))))
        .returning('fileKey as key')
        .execute();
      const stillShared = await db
        .selectFrom('requestPhotos')
        .select('fileKey')
        .where((eb) => eb('fileKey', '=', eb.fn.any(eb.val(deleted.map(({ key }) => key)))))
        .execute();
      const kept = new Set(stillShared.map(({ fileKey }) => fileKey));
      return deleted.filter(({ key }) => !kept.has(key));
    },
  });
}
