// Photos in chats. A user uploads each one ahead of its message, which then names it by key.
import type { Context, Scope, Tx } from '../../platform/context.ts';
import { measurePhoto } from '../../platform/files/photos.ts';
import { badField } from '../../platform/refusal.ts';
import { type NewPicture, privatePictures, withPictures } from '../media/pictures.ts';
import { sweepUnused } from '../media/sweep-unused.ts';

export const chatImages = privatePictures({
  folder: 'chat-images',
  sizes: { large: { side: 1600 }, small: { side: 520 } },
});

/** With the thumbnail's width and height, so that a chat can leave room for it while it loads. */
type NewImage = NewPicture & { width: number; height: number };

export async function prepareImage(scope: Scope, upload: Uint8Array): Promise<NewImage> {
  const picture = await chatImages.prepare(scope, upload, 'file');
  const thumbnail = picture.files.find(({ path }) => path === chatImages.path(picture.key, 'small'));
  if (!thumbnail) throw new Error('A chat image has no thumbnail');
  return { ...picture, ...(await measurePhoto(thumbnail.content)) };
}

export async function addImage({ db, now }: Scope, ownerId: string, { key, width, height }: NewImage): Promise<void> {
  await db.insertInto('chatImages').values({ key, ownerId, width, height, createdAt: now }).execute();
}

/** Returns the image's key. */
export async function uploadImage(context: Context, ownerId: string, upload: Uint8Array): Promise<string> {
  const image = await prepareImage(context, upload);
  await withPictures(context, [image], (tx) => addImage(tx, ownerId, image));
  return image.key;
}

/** Checks that the user uploaded the image, and marks it as used for good. */
export async function claimImage({ db }: Tx, ownerId: string, key: string): Promise<void> {
  await db
    .updateTable('chatImages')
    .set({ isUsed: true })
    .where((eb) => eb.and({ key, ownerId }))
    .returning('key')
    .executeTakeFirstOrThrow(() => badField('image', 'photoGone'));
}

export const forgetUnusedImages = sweepUnused({
  name: 'forget-unused-chat-images',
  files: chatImages,
  deleteUnused: ({ db }, before) =>
    db.deleteFrom('chatImages').where('isUsed', 'is', false).where('createdAt', '<', before).returning('key').execute(),
});
