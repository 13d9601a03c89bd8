// Promotions' pictures are public, and a key never gets another picture.
import { randomUUID } from 'node:crypto';
import type { Tx } from '../../platform/context.ts';
import { preparePhoto } from '../../platform/files/photos.ts';
import { type NewFile, removeAfterCommit } from '../../platform/files/stored-files.ts';

export const promotionPhotoPath = (key: string) => `promotion-photos/${key}.webp`;

export function promotionPhotoUrl(key: string | null): string | null {
  return key && `/api/promotion-photos/${key}`;
}

export async function preparePromotionPhoto(upload: Uint8Array): Promise<NewFile & { key: string }> {
  const key = randomUUID();
  return { key, path: promotionPhotoPath(key), content: await preparePhoto(upload, 'image', { side: 720 }) };
}

export function discardPhotos(tx: Tx, promotions: { photoKey: string | null }[]): Promise<void> {
  return removeAfterCommit(
    tx,
    promotions.flatMap(({ photoKey }) => (photoKey ? promotionPhotoPath(photoKey) : [])),
  );
}
