import { useMutation } from '@tanstack/react-query';
import { LocateFixed } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { type Place, readPlace } from '../../../contract/rules/map-links.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/forms/Field.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { useChatTexts } from './texts.ts';

const LONGEST_WAIT_MS = 20_000;
/** A less accurate position came from a mobile mast and not from GPS. */
const PRECISE_METRES = 150;

function locate(): Promise<Place> {
  return new Promise((resolve, reject) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) =>
        resolve({
          lat: Number(coords.latitude.toFixed(6)),
          long: Number(coords.longitude.toFixed(6)),
          isApproximate: coords.accuracy > PRECISE_METRES,
        }),
      (error) => reject(new Error(error.code === error.PERMISSION_DENIED ? 'refused' : 'failed')),
      { enableHighAccuracy: true, timeout: LONGEST_WAIT_MS },
    );
  });
}

export function LocationSheet({ onPick, onClose }: { onPick: (place: Place) => void; onClose: () => void }) {
  const t = useChatTexts();
  const [link, setLink] = useState('');
  const [error, setError] = useState<string>();
  const own = useMutation({ mutationFn: locate, meta: { rereadsItself: true } });

  function readLink(event: SubmitEvent): void {
    event.preventDefault();
    const place = readPlace(link);
    if (typeof place !== 'string') onPick(place);
    else setError(t(link.trim() ? place : 'noLink'));
  }

  return (
    <Dialog title={t('shareLocation')} onClose={onClose}>
      <Button icon={LocateFixed} isBusy={own.isPending} onClick={() => own.mutate(undefined, { onSuccess: onPick })}>
        {t('myLocation')}
      </Button>
      <Failure>
        {own.error ? t(own.error.message === 'refused' ? 'locationRefused' : 'locationFailed') : undefined}
      </Failure>
      <form noValidate onSubmit={readLink} className="flex flex-col gap-3">
        <TextField
          label={t('pasteLink')}
          inputMode="url"
          autoComplete="off"
          value={link}
          onChange={({ target }) => setLink(target.value)}
          error={error}
        />
        <Button type="submit" variant="tint">
          {t('useLink')}
        </Button>
      </form>
    </Dialog>
  );
}
