import type { IdUpload } from '../../../../contract/api/workers/verification.ts';
import type { Context } from '../../../platform/context.ts';
import { avatars } from '../../accounts/avatars.ts';
import { withPictures } from '../../media/pictures.ts';
import { submitFace } from './face-photo.ts';
import { prepareIdImages } from './id-images.ts';
import { submitId } from './submit-id.ts';

/** Takes the ID, the face photo, or both. */
export async function uploadId(context: Context, workerId: string, upload: IdUpload): Promise<void> {
  const images = await prepareIdImages(context, upload);
  const face = upload.face && (await avatars.prepare(context, upload.face, 'face'));
  const isFaceAlone = face && images.length === 0 && upload.idNumber === undefined;

  await withPictures(context, [...images, face], async (tx) => {
    if (!isFaceAlone) await submitId(tx, workerId, upload.idNumber, images, upload.seen);
    if (face) await submitFace(tx, workerId, face.key);
  });
}
