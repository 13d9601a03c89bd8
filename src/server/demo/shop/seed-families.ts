import { createFamily } from '../../features/catalog/families/save-family.ts';
import { shopPhotos } from '../../features/catalog/photo-files.ts';
import { addPhoto } from '../../features/catalog/product-photos.ts';
import { readProductRow } from '../../features/catalog/product-rows.ts';
import { createProduct, updateProduct } from '../../features/catalog/save-product.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { ranges } from './ranges.ts';
import { photograph } from './seed-shop.ts';

/** Stocks the goods that come in sizes and colours, and joins each range into a family. */
export async function stockRanges(tx: Tx, files: FileStore, admin: Actor, idOf: (art: string) => number) {
  const drawn = new Map<string, string>();
  /** Each picture is rendered once, and copied for the other products that show it. */
  async function photoOf(picture: [art: string, colour?: string]): Promise<string> {
    const original = drawn.get(picture.join());
    const copy = original && (await shopPhotos.copy({ files }, original));
    if (copy) for (const { path, content } of copy.files) await files.write(path, content);
    const key = copy ? copy.key : await photograph(tx, files, ...picture);
    drawn.set(picture.join(), key);
    return key;
  }

  for (const { beside, brand, members: listed, ...family } of ranges) {
    const { categoryId } = await readProductRow(tx, idOf(beside));
    const members = [];
    // In reverse, since a family is shown by its newest member until it has a best seller.
    for (const member of listed.toReversed()) {
      const isStocked = 'stocked' in member;
      const productId = isStocked
        ? idOf(member.stocked)
        : await createProduct(tx, admin, { ...member.product, categoryId, brand });
      if (isStocked) await updateProduct(tx, admin, productId, { brand });
      else await addPhoto(tx, admin, productId, await photoOf(member.picture));
      members.push({ productId, values: member.values });
    }
    await createFamily(tx, admin, { ...family, members });
  }
}
