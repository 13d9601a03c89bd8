import { useQuery } from '@tanstack/react-query';
import { del, get, set } from 'idb-keyval';
import { queryClient } from './queries.ts';

const LONGEST_SIDE = 1600;
const QUALITY = 0.85;

/** By its label only, to catch a slip early: the server judges by content. Android labels some HEIC files as nothing. */
export function mayBePhoto(file: File): boolean {
  return file.type.startsWith('image/') || file.type === '' || file.type === 'application/octet-stream';
}

/** Makes a photo cheap to send. One that this browser cannot decode, such as HEIC, goes as it is. */
export async function shrinkPhoto(file: Blob): Promise<Blob> {
  try {
    const bitmap = await createImageBitmap(file, { imageOrientation: 'from-image' });
    const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
    const canvas = new OffscreenCanvas(Math.round(bitmap.width * scale), Math.round(bitmap.height * scale));
    const surface = canvas.getContext('2d');
    if (!surface) return file;

    // JPEG has no transparency, and would make it black.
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

/**
 * Photos that have been taken and not yet sent, by name. They are kept in IndexedDB,
 * because opening the camera makes a cheap phone reload the page.
 */
export function useUnsentPhotos(draft: string) {
  type Photos = Partial<Record<string, Blob>>;
  const queryKey = ['unsent photos', draft];
  const { data: photos = {} } = useQuery({
    queryKey,
    queryFn: async () => (await get<Photos>(draft).catch(() => undefined)) ?? {},
    staleTime: Infinity,
    meta: { isSettled: true },
  });

  /** As they are now, for code that runs between renders. */
  const read = () => queryClient.getQueryData<Photos>(queryKey) ?? {};

  async function change(edit: (kept: Photos) => Photos): Promise<void> {
    const next = edit(read());
    queryClient.setQueryData(queryKey, next);
    // Where it cannot be stored, it still lives as long as the page.
    await (Object.keys(next).length > 0 ? set(draft, next) : del(draft)).catch(() => undefined);
  }

  return {
    photos,
    read,
    keep: (name: string, photo: Blob) => change((kept) => ({ ...kept, [name]: photo })),
    drop: (name: string) => change(({ [name]: _dropped, ...rest }) => rest),
    dropAll: () => change(() => ({})),
  };
}
