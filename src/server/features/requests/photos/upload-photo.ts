import { randomUUID } from 'node:crypto';
import type { Photo } from '../../../../contract/api/media/files.ts';
import type { Context, Scope } from '../../../platform/context.ts';
import { preparePhoto } from '../../../platform/files/photos.ts';
import { withNewFiles } from '../../../platform/files/stored-files.ts';
import { photoPath, toPhoto } from './photos.ts';

export async function preparePhotoFiles(upload: Uint8Array) {
  const fileKey = randomUUID();
  const large = await preparePhoto(upload, 'file', { side: 1600 });
  const small = await preparePhoto(large, 'file', { side: 320 });
  const files = [
    { path: photoPath(fileKey, 'large'), content: large },
    { path: photoPath(fileKey, 'small'), content: small },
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
