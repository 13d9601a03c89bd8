import { useState } from 'react';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useAction } from '../../../platform/actions.ts';
import { api, refusalOf } from '../../../platform/api.ts';
import { newKey } from '../../../platform/once.ts';
import { mayBePhoto, shrinkPhoto } from '../../../platform/photos.ts';
import { reread } from '../../../platform/queries.ts';
import { useUnsent } from '../../../platform/storage/unsent.ts';
import { toast } from '../../../ui/toasts.ts';

/** The largest that the server keeps. */
const PHOTO_SIDE = 1280;

/**
 * Sends picked photos one by one. Each stays on the phone until the server has it, and a second try sends the same
 * bytes, which the server takes once. With `requestId`, they are drafts for that job.
 */
export function useUploads(requestId?: number) {
  const controls = useControlTexts();
  const unsent = useUnsent(`portfolio:${requestId ?? 'own'}`);
  const [isShrinking, setShrinking] = useState(false);

  const send = useAction(async () => {
    let refused: Error | undefined;
    for (const [name, file] of Object.entries(unsent.read())) {
      if (!file) continue;
      try {
        await api('POST /api/Account/portfolio', { body: { file, requestId } });
        await reread(requestId ? 'GET /api/requests/{id}/portfolio' : 'GET /api/Account/portfolio');
        await unsent.drop(name);
      } catch (error) {
        // One photo that is refused does not hold up the others.
        if (!refusalOf(error)) throw error;
        refused = error as Error;
      }
    }
    if (refused) throw refused;
  });

  async function add(files: File[]): Promise<void> {
    const photos = files.filter(mayBePhoto);
    if (photos.length < files.length) toast(controls('notAnImage'), 'danger');
    setShrinking(true);
    for (const photo of photos) await unsent.keep(newKey(), await shrinkPhoto(photo, PHOTO_SIDE));
    setShrinking(false);
    if (photos.length > 0) send.mutate();
  }

  return {
    waiting: Object.entries(unsent.kept).flatMap(([name, photo]) => (photo ? { name, photo } : [])),
    isBusy: isShrinking || send.isPending,
    add: (files: File[]) => void add(files),
    sendAgain: () => send.mutate(),
    discard: (name: string) => void unsent.drop(name),
  };
}

export type Uploads = ReturnType<typeof useUploads>;
