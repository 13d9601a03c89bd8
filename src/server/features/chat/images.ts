// Photos in chats: where they are kept, and how they come and go.
import { randomUUID } from 'node:crypto';
import { type PhotoSize, photoSizes } from '../../../contract/api/media/files.ts';
import { after, HOUR } from '../../../contract/rules/cairo-time.ts';
import type { Context, Scope, Tx } from '../../platform/context.ts';
import { loadSharp } from '../../platform/files/load-sharp.ts';
import { preparePhoto } from '../../platform/files/photos.ts';
import { checkSignature, type Signed, signUrl } from '../../platform/files/signed-url.ts';
import { removeAfterCommit, UNUSED_UPLOAD_LIFE, withNewFiles } from '../../platform/files/stored-files.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { badField } from '../../platform/refusal.ts';

export const imagePath = (key: string, size: PhotoSize) => `chat-images/${key}-${size}.webp`;
const addressOf = (key: string, size: PhotoSize) => `/api/chat-images/${key}/${size}`;

export function imageUrl(scope: Scope, key: string, size: PhotoSize): string {
  return signUrl(scope, addressOf(key, size));
}

export function openImage(context: Context, key: string, size: PhotoSize, signed: Signed): Promise<Buffer | null> {
  checkSignature(context, addressOf(key, size), signed);
  return context.files.read(imagePath(key, size));
}

export async function prepareImage(upload: Uint8Array) {
  const key = randomUUID();
  const large = await preparePhoto(upload, 'file', { side: 1600 });
  const contents = { large, small: await preparePhoto(large, 'file', { side: 520 }) };
  const sharp = await loadSharp();
  const { width, height } = await sharp(contents.small).metadata();
  return {
    key,
    width,
    height,
    files: photoSizes.map((size) => ({ path: imagePath(key, size), content: contents[size] })),
  };
}

export async function addImage(
  { db, now }: Scope,
  ownerId: string,
  { key, width, height }: Awaited<ReturnType<typeof prepareImage>>,
): Promise<void> {
  await db.insertInto('chatImages').values({ key, ownerId, width, height, createdAt: now }).execute();
}

/** Gives its key, which is the reference that a message takes. */
export async function uploadImage(context: Context, ownerId: string, upload: Uint8Array): Promise<string> {
  const image = await prepareImage(upload);
  await withNewFiles(context, image.files, () => addImage(context, ownerId, image));
  return image.key;
}

export async function claimImage({ db }: Tx, ownerId: string, key: string): Promise<void> {
  await db
    .updateTable('chatImages')
    .set({ isUsed: true })
    .where((eb) => eb.and({ key, ownerId }))
    .returning('key')
    .executeTakeFirstOrThrow(() => badField('image', 'photoGone'));
}

export function discardImages(tx: Tx, images: { key: string }[]): Promise<void> {
  return removeAfterCommit(
    tx,
    images.flatMap(({ key }) => photoSizes.map((size) => imagePath(key, size))),
  );
}

export const forgetUnusedImages = defineTask({
  name: 'forget-unused-chat-images',
  every: HOUR,
  run: ({ transaction }) =>
    transaction(async (tx) => {
      const gone = await tx.db
        .deleteFrom('chatImages')
        .where('isUsed', 'is', false)
        .where('createdAt', '<', after(tx.now, -UNUSED_UPLOAD_LIFE))
        .returning('key')
        .execute();
      await discardImages(tx, gone);
    }),
});
