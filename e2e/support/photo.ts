import sharp from 'sharp';

/** A plain JPEG, for `setInputFiles`. By default it is large enough that the app has to shrink it. */
export async function photo(background = '#4a9c9a', { width = 2400, height = 1500 } = {}) {
  const buffer = await sharp({ create: { width, height, channels: 3, background } })
    .jpeg()
    .toBuffer();
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };
}
