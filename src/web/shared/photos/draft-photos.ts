import { useState } from 'react';
import { useControlTexts } from '../../i18n/controls.ts';
import { api, refusalOf } from '../../platform/api.ts';
import { mayBePhoto, shrinkPhoto } from '../../platform/photos.ts';
import { useUnsent } from '../../platform/storage/unsent.ts';
import { useDraftPhotoTexts } from './texts.ts';

export type DraftPhotos = ReturnType<typeof useDraftPhotos>;

/** A form's photos, which stay on the phone, through reloads, until the form is sent. */
export function useDraftPhotos(draft: string, most: number) {
  const t = useDraftPhotoTexts();
  const common = useControlTexts();
  const unsent = useUnsent<{ picture: Blob; id?: number }>(draft);
  const [error, setError] = useState<string>();
  const listOf = (kept: typeof unsent.kept) =>
    Object.entries(kept).flatMap(([name, photo]) => (photo ? [{ name, ...photo }] : []));

  function add(files: File[]): void {
    const pictures = files.filter(mayBePhoto);
    const room = Math.max(0, most - listOf(unsent.read()).length);
    const other = files.find((file) => !mayBePhoto(file));
    const tooMany = t('tooManyPhotos', { most });
    setError(pictures.length > room ? tooMany : other && common('namedNotAnImage', { name: other.name }));
    for (const picture of pictures.slice(0, room))
      void unsent.keep(`photo ${Date.now()} ${Math.random()}`, { picture });
  }

  async function upload(name: string, picture: Blob): Promise<void> {
    try {
      const { id } = await api('POST /api/requests/photos', { body: { file: await shrinkPhoto(picture) } });
      // It may have been removed while it was uploading.
      if (unsent.read()[name]) await unsent.keep(name, { picture, id });
    } catch (failure) {
      // A photo that the server cannot take would fail every time.
      if (refusalOf(failure)?.code?.startsWith('photo.')) {
        await unsent.drop(name);
        setError(t('photoDropped'));
      }
      throw failure;
    }
  }

  /** Gives the ids to send. What an earlier try uploaded does not go up again. */
  async function uploadAll(): Promise<number[]> {
    const waiting = listOf(unsent.read()).find(({ id }) => !id);
    if (!waiting) return listOf(unsent.read()).flatMap(({ id }) => id ?? []);
    await upload(waiting.name, waiting.picture);
    return uploadAll();
  }

  return {
    list: listOf(unsent.kept),
    isLoaded: unsent.isLoaded,
    error,
    add,
    clear: unsent.dropAll,
    remove: (name: string) => {
      setError(undefined);
      void unsent.drop(name);
    },

    async sendWith<Result>(send: (photoIds: number[]) => Promise<Result>): Promise<Result> {
      setError(undefined);
      const ids = await uploadAll();
      try {
        return await send(ids);
      } catch (failure) {
        if (!refusalOf(failure)?.errors?.photoIds) throw failure;
        // The server keeps an unused upload for a week, and this draft is older.
        for (const { name, picture } of listOf(unsent.read())) await unsent.keep(name, { picture });
        return send(await uploadAll());
      }
    },
  };
}
