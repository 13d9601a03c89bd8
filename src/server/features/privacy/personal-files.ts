import type { Scope } from '../../platform/context.ts';
import { avatarPath } from '../accounts/avatars.ts';
import { imagePath } from '../chat/images.ts';
import { listReceiptKeys, receiptPath } from '../orders/payments/receipt-files.ts';
import { promotionPhotoPath } from '../promotions/photos.ts';
import { photoPath } from '../requests/photos/photos.ts';
import { voicePath } from '../voice/voice-notes.ts';
import { idImagePath } from '../workers/verification/id-images.ts';
import { readSides } from '../workers/verification/queries.ts';

/** The paths of what she uploaded, each in its largest size. */
export async function listFiles(
  scope: Scope,
  userId: string,
  { withChats }: { withChats: boolean },
): Promise<string[]> {
  const { db } = scope;
  const own = await db.selectFrom('users').select('avatarKey').where('id', '=', userId).execute();
  const promotions = await db.selectFrom('promotions').select('photoKey').where('workerId', '=', userId).execute();
  const photos = await db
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
    ...own.flatMap(({ avatarKey }) => (avatarKey ? avatarPath(avatarKey) : [])),
    ...(await readSides(scope, userId)).map(({ fileKey }) => idImagePath(fileKey)),
    ...(await listReceiptKeys(scope, userId)).map(receiptPath),
    ...promotions.flatMap(({ photoKey }) => (photoKey ? promotionPhotoPath(photoKey) : [])),
    ...photos.map(({ fileKey }) => photoPath(fileKey, 'large')),
    ...images.map(({ key }) => imagePath(key, 'large')),
    ...recordings.map(({ fileName }) => voicePath(fileName)),
  ];
}
