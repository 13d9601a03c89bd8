// Where a request's photos are kept, and how they are read.
import type { Photo, PhotoSize } from '../../../../contract/api/media/files.ts';
import type { Context, Scope } from '../../../platform/context.ts';
import { checkSignature, type Signed, signUrl } from '../../../platform/files/signed-url.ts';
import { notFound } from '../../../platform/refusal.ts';

export const photoPath = (fileKey: string, size: PhotoSize) => `request-photos/${fileKey}-${size}.webp`;
const addressOf = (fileKey: string, size: PhotoSize) => `/api/request-photos/${fileKey}/${size}`;

export function toPhoto(scope: Scope, { id, fileKey }: { id: number; fileKey: string }): Photo {
  return {
    id,
    url: signUrl(scope, addressOf(fileKey, 'large')),
    thumbnailUrl: signUrl(scope, addressOf(fileKey, 'small')),
  };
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
  return context.files.read(photoPath(fileKey, size));
}
