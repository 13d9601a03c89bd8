import type { Context } from '../../platform/context.ts';
import type { Signed } from '../../platform/files/signed-url.ts';
import type { FileAnswer } from '../../platform/http/route.ts';
import { notFound } from '../../platform/refusal.ts';
import { privateFile } from '../media/private-file.ts';
import { checkPhotoSignature, type PhotoSize, portfolioPictures } from './photo-files.ts';
import { selectPortfolioPhotos } from './photo-rows.ts';

export async function servePhoto(context: Context, key: string, size: PhotoSize, signed: Signed): Promise<FileAnswer> {
  const photo = await selectPortfolioPhotos(context.db).where('fileKey', '=', key).executeTakeFirstOrThrow(notFound);
  if (photo.isPublic) {
    // A browser keeps its copy, but asks before each use, since the photo may have left the site.
    const content = await portfolioPictures.read(context, key, size);
    return { content, cacheControl: 'private, no-cache', etag: `"${key}-${size}"` };
  }
  if (!signed.signature) throw notFound();
  checkPhotoSignature(context, photo, size, signed);
  return privateFile(await portfolioPictures.read(context, key, size));
}
