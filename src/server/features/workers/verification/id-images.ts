// The photos of a worker's national ID. They are encrypted, and each address is signed for one viewer, so that an
// admin's view can be logged.
import { type IdSide, idSides } from '../../../../contract/rules/lifecycles/verification.ts';
import type { Context, Scope } from '../../../platform/context.ts';
import { checkSignature, type Signed, signUrl } from '../../../platform/files/signed-url.ts';
import type { FileAnswer } from '../../../platform/http/route.ts';
import { notFound, Refusal } from '../../../platform/refusal.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import { audit } from '../../audit/audit.ts';
import { type NewPicture, storedPictures } from '../../media/pictures.ts';
import { privateFile } from '../../media/private-file.ts';

export const idImages = storedPictures({ folder: 'id-images', size: { side: 1600 }, isSealed: true });

export interface NewIdImage extends NewPicture {
  side: IdSide;
}

export async function prepareIdImage(scope: Scope, side: IdSide, upload: Uint8Array): Promise<NewIdImage> {
  return { side, ...(await idImages.prepare(scope, upload, side)) };
}

/** Prepares the sides that were uploaded, one after the other, since each may be huge. */
export async function prepareIdImages(
  scope: Scope,
  uploads: Partial<Record<IdSide, Uint8Array>>,
): Promise<NewIdImage[]> {
  const images: NewIdImage[] = [];
  for (const side of idSides) if (uploads[side]) images.push(await prepareIdImage(scope, side, uploads[side]));
  return images;
}

const addressOf = (key: string, viewerId: string) => `/api/id-images/${key}/${viewerId}`;

/** The viewer must be the image's owner or an admin. */
export function idImageUrl(scope: Scope, key: string, viewerId: string): string {
  return signUrl(scope, addressOf(key, viewerId));
}

export async function serveIdImage(
  context: Context,
  key: string,
  viewerId: string,
  signed: Signed,
): Promise<FileAnswer> {
  checkSignature(context, addressOf(key, viewerId), signed);
  const { workerId, side } = await context.db
    .selectFrom('idImages')
    .select(['workerId', 'side'])
    .where('fileKey', '=', key)
    .executeTakeFirstOrThrow(notFound);
  if (viewerId !== workerId) {
    // The viewer may have been removed, or given another role, since the address was signed.
    if (!(await listStaffIds(context, 'ids')).includes(viewerId)) throw new Refusal('auth.forbidden');
    await audit(context, viewerId, 'idImage.view', workerId, { side });
  }
  return privateFile(await idImages.read(context, key));
}
