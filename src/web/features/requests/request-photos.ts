import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { limits } from '../../../contract/limits.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useRequestFormTexts } from '../../i18n/request-form.ts';
import { api, refusalOf } from '../../platform/api.ts';
import { mayBePhoto, shrinkPhoto, useUnsentPhotos } from '../../platform/photos.ts';
import { useExplain } from '../../ui/explain.ts';

/** A photo that the server cannot take would fail every time, so it is not kept for another try. */
const isUnfit = (error: unknown) => refusalOf(error)?.code?.startsWith('photo.') ?? false;

export type RequestPhotos = ReturnType<typeof useRequestPhotos>;

/**
 * A form's photos go up while she fills in the rest. Each waits on the phone until the server has it,
 * and from then on the draft holds its id; so it survives a reload, or a lost network, at any point.
 */
export function useRequestPhotos(draft: string, readIds: () => number[], setIds: (ids: number[]) => void) {
  const t = useRequestFormTexts();
  const common = useCommonTexts();
  const explain = useExplain();
  const unsent = useUnsentPhotos(draft);
  const [error, setError] = useState<string>();
  const [beingShrunk, setBeingShrunk] = useState(0);
  const started = useRef(new Set<string>());
  const removed = useRef(new Set<string>());

  const waiting = Object.entries(unsent.photos).flatMap(([name, photo]) => (photo ? [{ name, photo }] : []));
  const nextName = waiting[0]?.name;

  const {
    mutate: upload,
    reset,
    error: failure,
  } = useMutation({
    async mutationFn(name: string) {
      const file = unsent.photos[name];
      const uploaded = file && (await api('POST /api/requests/photos', { body: { file } }));
      if (uploaded && !removed.current.has(name)) setIds([...readIds(), uploaded.id]);
      await unsent.drop(name);
    },
    async onError(cause, name) {
      setError(explain(cause, t('photoFailed')));
      started.current.delete(name);
      if (isUnfit(cause)) await unsent.drop(name);
    },
  });
  const isStalled = failure !== null && !isUnfit(failure);

  useEffect(() => {
    if (!nextName || isStalled || started.current.has(nextName)) return;
    started.current.add(nextName);
    upload(nextName);
  }, [nextName, isStalled, upload]);

  function retry(): void {
    setError(undefined);
    if (isStalled) reset();
  }

  async function add(files: File[]): Promise<void> {
    retry();
    const photos = files.filter(mayBePhoto);
    const room = limits.photosPerRequest - readIds().length - waiting.length - beingShrunk;
    if (photos.length < files.length) setError(common('notAnImage'));
    if (photos.length > room) setError(t('tooManyPhotos'));

    const taken = photos.slice(0, Math.max(room, 0));
    setBeingShrunk((count) => count + taken.length);
    for (const file of taken) {
      await unsent.keep(`photo ${Date.now()} ${Math.random()}`, await shrinkPhoto(file));
      setBeingShrunk((count) => count - 1);
    }
  }

  function removeWaiting(name: string): void {
    removed.current.add(name);
    void unsent.drop(name).then(retry);
  }

  return { waiting, isStalled, isShrinking: beingShrunk > 0, error, add, retry, removeWaiting };
}
