const LONGEST_SIDE = 1600;
const QUALITY = 0.85;

/**
 * Checks only the file's declared type, to catch a mistake early; the server checks the content. Android gives some
 * HEIC files no type.
 */
export function mayBePhoto(file: File): boolean {
  return file.type.startsWith('image/') || file.type === '' || file.type === 'application/octet-stream';
}

/** Makes a photo smaller for uploading. One that this browser cannot decode, such as HEIC, is returned unchanged. */
export async function shrinkPhoto(file: Blob, longestSide = LONGEST_SIDE): Promise<Blob> {
  try {
    const bitmap = await createImageBitmap(file, { imageOrientation: 'from-image' });
    const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
    const canvas = new OffscreenCanvas(Math.round(bitmap.width * scale), Math.round(bitmap.height * scale));
    const surface = canvas.getContext('2d');
    if (!surface) return file;

    // JPEG has no transparency, and would turn transparent pixels black.
    surface.fillStyle = '#fff';
    surface.fillRect(0, 0, canvas.width, canvas.height);
    surface.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    bitmap.close();
    const shrunk = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
    return shrunk.size < file.size ? shrunk : file;
  } catch {
    return file;
  }
}
