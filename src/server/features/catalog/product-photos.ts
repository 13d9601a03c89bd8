import { limits } from '../../../contract/rules/limits.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { shopPhotos } from './photo-files.ts';
import { lockProduct } from './product-rows.ts';

async function setPhotos(tx: Tx, admin: Actor, id: number, photoKeys: string[]): Promise<void> {
  await tx.db.updateTable('products').set({ photoKeys }).where('id', '=', id).execute();
  await audit(tx, admin.id, 'product.photos', String(id), { photoKeys });
}

async function photosBesides(tx: Tx, id: number, key: string): Promise<string[]> {
  const { photoKeys } = await lockProduct(tx, id);
  if (!photoKeys.includes(key)) throw notFound();
  return photoKeys.filter((other) => other !== key);
}

export async function addPhoto(tx: Tx, admin: Actor, id: number, key: string): Promise<void> {
  const { photoKeys } = await lockProduct(tx, id);
  if (photoKeys.length >= limits.photosPerProduct) throw new Refusal('product.tooManyPhotos', { field: 'file' });
  await setPhotos(tx, admin, id, [...photoKeys, key]);
}

export async function makeCover(tx: Tx, admin: Actor, id: number, key: string): Promise<void> {
  await setPhotos(tx, admin, id, [key, ...(await photosBesides(tx, id, key))]);
}

export async function removePhoto(tx: Tx, admin: Actor, id: number, key: string): Promise<void> {
  await setPhotos(tx, admin, id, await photosBesides(tx, id, key));
  await shopPhotos.discard(tx, [key]);
}
