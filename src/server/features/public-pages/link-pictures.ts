// The pictures of shared links. They are JPEG, since a crawler may not read WebP.
import { loadSharp } from '../../platform/files/load-sharp.ts';
import { asJpeg, fewAtATime } from '../../platform/files/photos.ts';

/** WhatsApp asks for a width of at least 300 pixels. A smaller photo, such as a worker's, is enlarged. */
const PHOTO_SIZE = { width: 400, height: 400 };
const SITE_SIZE = { width: 1200, height: 630 };

/** In the middle, so that the logo is whole where an app crops the picture to a square. */
const CARD_SIDE = 420;
const ICON_SIDE = 380;

/** A street on each side of the logo: each house's left edge, width and height. */
const HOUSES = [
  [-20, 130, 250],
  [125, 110, 370],
  [250, 110, 190],
  [840, 110, 220],
  [965, 110, 340],
  [1090, 130, 270],
] as const;

/** What a page declares as its picture, if it has a photo. */
export function photoOfLink(kind: 'product' | 'worker', key: string | null | undefined) {
  return key ? { path: `/api/link-pictures/${kind}/${key}`, ...PHOTO_SIZE } : undefined;
}

export function sitePictureOfLink(logoKey: string | null) {
  return { path: logoKey ? `/api/link-pictures/site/${logoKey}` : '/link-picture.jpg', ...SITE_SIZE };
}

export const photoPicture = (photo: Buffer) => asJpeg(photo, PHOTO_SIZE);

/**
 * The site's own picture, around its home-screen icon. It has no words, since the site's name is a setting and the
 * preview shows it anyway. `link-picture.jpg`, in the web app's public folder, is this with the built-in logo.
 */
export async function sitePicture(icon: Buffer): Promise<Buffer> {
  const sharp = await loadSharp();
  return fewAtATime(async () =>
    sharp(Buffer.from(drawBackdrop()))
      .composite([{ input: await sharp(icon).resize(ICON_SIDE).toBuffer() }])
      .jpeg({ quality: 88, chromaSubsampling: '4:4:4' })
      .toBuffer(),
  );
}

function drawBackdrop(): string {
  const { width, height } = SITE_SIZE;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="${width}" height="${height}" fill="#07333a"/>
    ${HOUSES.map(drawHouse).join('')}
    <rect y="${height - 14}" width="${width}" height="14" fill="#ffb627"/>
    <rect x="${(width - CARD_SIDE) / 2}" y="${(height - CARD_SIDE) / 2}" width="${CARD_SIDE}" height="${CARD_SIDE}"
      rx="56" fill="#fff"/>
  </svg>`;
}

function drawHouse([left, width, height]: (typeof HOUSES)[number], houseIndex: number): string {
  const top = SITE_SIZE.height - height;
  const windows = Array.from({ length: 2 * Math.floor((height - 40) / 62) }, (_, index) => {
    const x = left + width / 2 + (index % 2 === 0 ? -34 : 10);
    const y = top + 26 + 62 * Math.floor(index / 2);
    const isLit = (index + houseIndex) % 3 === 0;
    return `<path d="M${x} ${y + 36}v-24a12 12 0 0 1 24 0v24z" fill="${isLit ? '#ffb627' : '#07333a'}"/>`;
  });
  return `<rect x="${left}" y="${top}" width="${width}" height="${height}" rx="6" fill="#0b5560"/>${windows.join('')}`;
}
