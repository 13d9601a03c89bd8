import { photoWidths } from '../../../contract/rules/shop/photo-widths.ts';
import { publicPictures } from '../media/pictures.ts';

/** The photos of products and of categories. Each size is named by its width. */
export const shopPhotos = publicPictures<number>({
  folder: 'product-photos',
  sizes: Object.fromEntries(photoWidths.map((side) => [side, { side }])),
});

/** The smallest size that is at least this wide. Undefined stands for the largest. */
export function sizeCovering(width = Infinity): number | undefined {
  return photoWidths.find((size) => size >= width);
}

/** A product's first photo is its cover. */
export function coverUrl([first]: string[]): string | null {
  return first ? shopPhotos.url(first) : null;
}
