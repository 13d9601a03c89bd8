import type { Scope } from '../../platform/context.ts';
import { avatars } from '../accounts/avatars.ts';
import { chatImages } from '../chat/images.ts';
import { listReceiptKeys, receipts } from '../orders/payments/receipts.ts';
import { promotionPhotos } from '../promotions/photos.ts';
import { photos } from '../media/photos.ts';
import { voicePath } from '../media/voice-notes.ts';
import { idImages } from '../workers/verification/id-images.ts';
import { readSides } from '../workers/verification/queries.ts';

/** The paths of what the user uploaded, each in its largest size. */
export async function listFiles(
  scope: Scope,
  userId: string,
  { withChats }: { withChats: boolean },
): Promise<string[]> {
  const { db } = scope;
  const own = await db.selectFrom('users').select('avatarKey').where('id', '=', userId).execute();
  const promotions = await db.selectFrom('promotions').select('photoKey').where('workerId', '=', userId).execute();
  const uploads = await db
    .selectFrom('requestPhotos')
    .select('fileKey')
    .distinct()
    .where('ownerId', '=', userId)
    .execute();
  const images = withChats
    ? await db.selectFrom('chatImages').select('key').where('ownerId', '=', userId).execute()
    : [];
  const recordings = await db
    .selectFrom('voiceNotes')
    .select('fileName')
    .where('ownerId', '=', userId)
    .$if(!withChats, (query) =>
      query.where('id', 'not in', db.selectFrom('messages').select('voiceNoteId').where('voiceNoteId', 'is not', null)),
    )
    .execute();

  return [
    ...own.flatMap(({ avatarKey }) => (avatarKey ? avatars.path(avatarKey) : [])),
    ...(await readSides(scope, userId)).map(({ fileKey }) => idImages.path(fileKey)),
    ...(await listReceiptKeys(scope, userId)).map((key) => receipts.path(key)),
    ...promotions.flatMap(({ photoKey }) => (photoKey ? promotionPhotos.path(photoKey) : [])),
    ...uploads.map(({ fileKey }) => photos.path(fileKey)),
    ...images.map(({ key }) => chatImages.path(key)),
    ...recordings.map(({ fileName }) => voicePath(fileName)),
  ];
}
