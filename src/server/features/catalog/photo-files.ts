// Where the shop's photos are kept. They are public, and a key never gets another picture.
import { randomUUID } from 'node:crypto';
import { photoWidths } from '../../../contract/rules/product-rules.ts';
import type { Context, Tx } from '../../platform/context.ts';
import { preparePhoto } from '../../platform/files/photos.ts';
import { type NewFile, removeAfterCommit } from '../../platform/files/stored-files.ts';

const LARGEST = Math.max(...photoWidths);

const pathOf = (key: string, width: number) => `product-photos/${key}-${width}.webp`;

export function photoUrl(key: string): string {
  return `/api/product-photos/${key}`;
}

export async function preparePhotoSizes(upload: Uint8Array, field: string): Promise<{ key: string; files: NewFile[] }> {
  const key = randomUUID();
  const largest = await preparePhoto(upload, field, { side: LARGEST });
  const files = photoWidths.map(async (side) => ({
    path: pathOf(key, side),
    content: side === LARGEST ? largest : await preparePhoto(largest, field, { side }),
  }));
  return { key, files: await Promise.all(files) };
}

export function openPhoto({ files }: Context, key: string, wanted = LARGEST): Promise<Buffer | null> {
  return files.read(pathOf(key, photoWidths.find((width) => width >= wanted) ?? LARGEST));
}

export function discardPhotos(tx: Tx, keys: string[]): Promise<void> {
  return removeAfterCommit(
    tx,
    keys.flatMap((key) => photoWidths.map((width) => pathOf(key, width))),
  );
}

export function coverUrl([first]: string[]): string | null {
  return first ? photoUrl(first) : null;
}
