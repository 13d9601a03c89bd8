// The logo and the trades' pictures. They are public, and a key never gets another picture.
import { randomUUID } from 'node:crypto';
import { iconSides } from '../../../contract/api/media/files.ts';
import type { Tx } from '../../platform/context.ts';
import { loadSharp } from '../../platform/files/load-sharp.ts';
import { preparePhoto } from '../../platform/files/photos.ts';
import { type NewFile, removeAfterCommit } from '../../platform/files/stored-files.ts';

export const picturePath = (key: string) => `site-pictures/${key}.webp`;
export const iconPath = (key: string, side: string) => `site-pictures/${key}-${side}.png`;
export const iconUrl = (key: string, side: string) => `/api/app-icons/${key}/${side}`;

export function pictureUrl(key: string | null): string | null {
  return key && `/api/site-pictures/${key}`;
}

export async function preparePicture(upload: Uint8Array, field: string): Promise<{ key: string; files: NewFile[] }> {
  const key = randomUUID();
  return { key, files: [{ path: picturePath(key), content: await preparePhoto(upload, field, { side: 256 }) }] };
}

export async function prepareLogo(upload: Uint8Array): Promise<{ key: string; files: NewFile[] }> {
  const large = await preparePhoto(upload, 'file', { side: 512 });
  const { key, files } = await preparePicture(large, 'file');
  for (const side of iconSides) files.push({ path: iconPath(key, side), content: await asIcon(large, Number(side)) });
  return { key, files };
}

/** With a margin, since a phone cuts an icon to a shape of its own. */
async function asIcon(logo: Buffer, side: number): Promise<Buffer> {
  const sharp = await loadSharp();
  const margin = Math.round(side / 6);
  const background = '#fff';
  return sharp(logo)
    .flatten({ background })
    .resize(side - 2 * margin, side - 2 * margin, { fit: 'contain', background })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background })
    .png()
    .toBuffer();
}

export async function discardPicture(tx: Tx, key: string | null): Promise<void> {
  if (key) await removeAfterCommit(tx, [picturePath(key), ...iconSides.map((side) => iconPath(key, side))]);
}
