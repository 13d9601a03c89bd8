import { useState } from 'react';
import { useControlTexts } from '../../i18n/controls.ts';
import { api, refusalOf } from '../../platform/api.ts';
import { mayBePhoto, shrinkPhoto } from '../../platform/photos.ts';
import { useUnsent } from '../../platform/storage/unsent.ts';
import { useStageTexts } from './stages/texts.ts';

/** A form's photos. They wait on the phone, through reloads, and go up when the form is sent. */
export function useFormPhotos(draft: string, most: number) {
  const t = useStageTexts();
  const common = useControlTexts();
  const unsent = useUnsent<{ picture: Blob; id?: number }>(draft);
  const [error, setError] = useState<string>();
  const entriesOf = (kept: typeof unsent.kept) =>
    Object.entries(kept).flatMap(([name, photo]) => (photo ? { name, ...photo } : []));

  return {
    pictures: entriesOf(unsent.kept),
    error,
    remove: unsent.drop,
    clear: unsent.dropAll,

    add(files: File[]): void {
      const photos = files.filter(mayBePhoto);
      const other = files.find((file) => !mayBePhoto(file));
      const room = Math.max(most - entriesOf(unsent.read()).length, 0);
      setError(
        photos.length > room ? t('tooManyPhotos', { most }) : other && common('namedNotAnImage', { name: other.name }),
      );
      for (const picture of photos.slice(0, room)) void unsent.keep(`photo ${Math.random()}`, { picture });
    },

    /** Gives the ids to send. Each goes up only once, so that a resent form has the same body. */
    async upload(): Promise<number[]> {
      setError(undefined);
      const ids = [];
      for (const { name, picture, id: known } of entriesOf(unsent.read())) {
        const { id } = known
          ? { id: known }
          : await api('POST /api/requests/photos', { body: { file: await shrinkPhoto(picture) } });
        await unsent.keep(name, { picture, id });
        ids.push(id);
      }
      return ids;
    },

    /** The server forgets an unused photo after a week. The next try then uploads them again. */
    onFailure(failure: unknown): false {
      if (refusalOf(failure)?.errors?.photoIds)
        for (const { name, picture } of entriesOf(unsent.read())) void unsent.keep(name, { picture });
      return false;
    },
  };
}
