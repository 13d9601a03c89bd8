import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { photoWidths } from '../../../contract/rules/shop/photo-widths.ts';
import { saveCategory } from '../../features/catalog/categories.ts';
import { shopPhotos } from '../../features/catalog/photo-files.ts';
import { addPhoto } from '../../features/catalog/product-photos.ts';
import { createProduct } from '../../features/catalog/save-product.ts';
import { updateShopSettings } from '../../features/settings/shop-settings.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { stocklist } from './stocklist.ts';

const SIDE = Math.max(...photoWidths);
const DRAWING = 96;
const MARGIN = 20;

/** Renders a drawing as a product photo, with a margin, on the sand colour that fills the drawings' holes. */
export async function photograph(tx: Tx, files: FileStore, art: string, colour = 'currentColor'): Promise<string> {
  const source = await readFile(new URL(`../art/${art}.svg`, import.meta.url), 'utf8');
  const drawing = source.replaceAll('currentColor', colour);
  const whole = DRAWING + 2 * MARGIN;
  const framed = drawing.replace(
    /<svg[^>]*>/,
    (tag) =>
      `${tag.replace(/ (viewBox|width|height)="[^"]*"/g, '').slice(0, -1)} width="${SIDE}" height="${SIDE}" viewBox="${-MARGIN} ${-MARGIN} ${whole} ${whole}">
      <rect x="${-MARGIN}" y="${-MARGIN}" width="${whole}" height="${whole}" fill="#F3EBDD" stroke="none"/>`,
  );
  const photo = await shopPhotos.prepare(
    tx,
    await sharp(Buffer.from(framed)).png({ compressionLevel: 0 }).toBuffer(),
    'file',
  );
  await Promise.all(photo.files.map(({ path, content }) => files.write(path, content)));
  return photo.key;
}

/** Stocks the shop. Returns a function that finds a product's id by the name of its first drawing. */
export async function openShop(tx: Tx, files: FileStore, admin: Actor): Promise<(art: string) => number> {
  await updateShopSettings(tx, admin, {
    shippingFee: 60,
    shippingFees: [
      { state: 'EG-C', fee: 35 },
      { state: 'EG-GZ', fee: 35 },
      { state: 'EG-ALX', fee: 45 },
      { state: 'EG-ASN', fee: 90 },
    ],
    instaPayAddress: 'demo@instapay',
    walletNumber: '+201000000000',
    transferDetails: 'حساب تجريبي، ما تحوّلش عليه\n0000 0000 0000 0000',
    sellerDetails: 'متجر تجريبي، القاهرة',
  });

  const ids = new Map<string, number>();
  for (const { name, products } of stocklist) {
    const categoryId = await saveCategory(tx, admin, { nameAr: name[0], nameEn: name[1] });
    const photos = await Promise.all(
      products.map(({ art }) => Promise.all(art.map((one) => photograph(tx, files, one)))),
    );

    // Added in reverse, since a category shows its newest products first until it has best sellers.
    for (const [index, product] of [...products.entries()].toReversed()) {
      const { sku, unit, discount, minQuantity, weightKg, quantityPrices, isReturnable, description } = product;
      const id = await createProduct(tx, admin, {
        sku,
        unit,
        discount,
        minQuantity,
        weightKg,
        quantityPrices,
        isReturnable,
        categoryId,
        nameAr: product.name[0],
        nameEn: product.name[1],
        descriptionAr: description[0],
        descriptionEn: description[1],
        costPrice: product.listPrice,
        availableQuantity: product.stock,
      });
      for (const key of photos[index] ?? []) await addPhoto(tx, admin, id, key);
      ids.set(product.art[0] ?? '', id);
    }
  }
  return (art) => ids.get(art) ?? 0;
}
