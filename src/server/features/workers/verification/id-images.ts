import { randomUUID } from 'node:crypto';
import type { IdSide } from '../../../../contract/rules/lifecycles/verification.ts';
import type { Context, Scope } from '../../../platform/context.ts';
import { preparePhoto } from '../../../platform/files/photos.ts';
import { checkSignature, type Signed, signUrl } from '../../../platform/files/signed-url.ts';
import type { NewFile } from '../../../platform/files/stored-files.ts';
import { notFound } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';

export interface NewIdImage extends NewFile {
  side: IdSide;
  fileKey: string;
}

export function idImagePath(fileKey: string): string {
  return `id-images/${fileKey}.sealed`;
}

export async function prepareIdImage({ keys }: Scope, side: IdSide, upload: Uint8Array): Promise<NewIdImage> {
  const fileKey = randomUUID();
  const content = keys.seal(await preparePhoto(upload, side, { side: 1600 }));
  return { side, fileKey, path: idImagePath(fileKey), content };
}

function addressOf(fileKey: string, viewerId: string): string {
  return `/api/id-images/${fileKey}/${viewerId}`;
}

/** Give it only to the image's owner or to an admin. */
export function idImageUrl(scope: Scope, fileKey: string, viewerId: string): string {
  return signUrl(scope, addressOf(fileKey, viewerId));
}

export async function openIdImage(
  context: Context,
  fileKey: string,
  viewerId: string,
  signed: Signed,
): Promise<Buffer | null> {
  checkSignature(context, addressOf(fileKey, viewerId), signed);
  const { workerId, side } = await context.db
    .selectFrom('idImages')
    .select(['workerId', 'side'])
    .where('fileKey', '=', fileKey)
    .executeTakeFirstOrThrow(notFound);
  if (viewerId !== workerId) await audit(context, viewerId, 'idImage.view', workerId, { side });

  const sealed = await context.files.read(idImagePath(fileKey));
  return sealed && context.keys.unseal(sealed);
}
