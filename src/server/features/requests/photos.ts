import { randomUUID } from 'node:crypto';
import { after, DAY, HOUR } from '../../../contract/cairo-time.ts';
import { type PhotoSize, photoSizes } from '../../../contract/files.ts';
import type { Photo } from '../../../contract/requests.ts';
import type { Context, Scope, Tx } from '../../platform/context.ts';
import { preparePhoto } from '../../platform/files/photos.ts';
import { checkSignature, type Signed, signUrl } from '../../platform/files/signed-url.ts';
import { removeAfterCommit, withNewFiles } from '../../platform/files/stored-files.ts';
import { defineJob } from '../../platform/jobs/jobs.ts';
import { badField, notFound } from '../../platform/refusal.ts';

const UNUSED_PHOTO_LIFE = 7 * DAY;

const pathOf = (fileKey: string, size: PhotoSize) => `request-photos/${fileKey}-${size}.webp`;
const addressOf = (fileKey: string, size: PhotoSize) => `/api/request-photos/${fileKey}/${size}`;

export function toPhoto(scope: Scope, { id, fileKey }: { id: number; fileKey: string }): Photo {
  return {
    id,
    url: signUrl(scope, addressOf(fileKey, 'large')),
    thumbnailUrl: signUrl(scope, addressOf(fileKey, 'small')),
  };
}

export async function preparePhotoFiles(upload: Uint8Array) {
  const fileKey = randomUUID();
  const large = await preparePhoto(upload, 'file', { side: 1600 });
  const small = await preparePhoto(large, 'file', { side: 320 });
  const files = [
    { path: pathOf(fileKey, 'large'), content: large },
    { path: pathOf(fileKey, 'small'), content: small },
  ];
  return { fileKey, files };
}

export function addPhoto({ db, now }: Scope, ownerId: string, fileKey: string) {
  return db
    .insertInto('requestPhotos')
    .values({ ownerId, fileKey, createdAt: now })
    .returning(['id', 'fileKey'])
    .executeTakeFirstOrThrow();
}

export async function uploadPhoto(context: Context, ownerId: string, upload: Uint8Array): Promise<Photo> {
  const { fileKey, files } = await preparePhotoFiles(upload);
  return toPhoto(context, await withNewFiles(context, files, () => addPhoto(context, ownerId, fileKey)));
}

export async function readOwnPhoto(scope: Scope, ownerId: string, id: number): Promise<Photo> {
  const photo = await scope.db
    .selectFrom('requestPhotos')
    .select(['id', 'fileKey'])
    .where((eb) => eb.and({ id, ownerId }))
    .executeTakeFirstOrThrow(notFound);
  return toPhoto(scope, photo);
}

export function openPhoto(context: Context, fileKey: string, size: PhotoSize, signed: Signed): Promise<Buffer | null> {
  checkSignature(context, addressOf(fileKey, size), signed);
  return context.files.read(pathOf(fileKey, size));
}

/** Makes these the request's photos. Each must be hers, and not another request's. */
export async function setPhotos({ db }: Tx, ownerId: string, requestId: number, photoIds: number[]): Promise<void> {
  await db.updateTable('requestPhotos').set({ requestId: null }).where('requestId', '=', requestId).execute();
  if (photoIds.length === 0) return;

  const taken = await db
    .updateTable('requestPhotos')
    .set({ requestId })
    .where('id', 'in', photoIds)
    .where('ownerId', '=', ownerId)
    .where('requestId', 'is', null)
    .returning('id')
    .execute();
  if (taken.length !== new Set(photoIds).size) throw badField('photoIds', 'photoGone');
}

export const forgetUnusedPhotos = defineJob({
  name: 'forget-unused-photos',
  every: HOUR,
  run: ({ transaction }) =>
    transaction(async (tx) => {
      const { db } = tx;
      const gone = await db
        .deleteFrom('requestPhotos')
        .where('requestId', 'is', null)
        .where('createdAt', '<', after(tx.now, -UNUSED_PHOTO_LIFE))
        .returning('fileKey')
        .execute();

      for (const { fileKey } of gone) {
        const isShared = await db
          .selectFrom('requestPhotos')
          .select('id')
          .where('fileKey', '=', fileKey)
          .executeTakeFirst();
        if (!isShared)
          await removeAfterCommit(
            tx,
            photoSizes.map((size) => pathOf(fileKey, size)),
          );
      }
    }),
});
