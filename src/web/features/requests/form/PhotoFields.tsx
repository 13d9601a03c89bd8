import clsx from 'clsx';
import { Camera, Images, LoaderCircle, RotateCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../../../i18n/common.ts';
import { useApi } from '../../../platform/queries.ts';
import { Button } from '../../../ui/Button.tsx';
import { FieldError } from '../../../ui/forms/Field.tsx';
import { LocalPhoto, FilePicker } from '../../../ui/pictures/Photo.tsx';
import type { RequestPhotos } from './request-photos.ts';
import { useRequestFormTexts } from './texts.ts';

interface Props {
  photos: RequestPhotos;
  ids: number[];
  error: string | undefined;
  isProject?: boolean;
  onChange: (ids: number[]) => void;
}

const thumbnail = 'size-full rounded-control bg-sand-100 object-cover';

export function PhotoFields({ photos, ids, error: formError, isProject, onChange }: Props) {
  const t = useRequestFormTexts();
  const common = useCommonTexts();
  const error = photos.error ?? formError;

  return (
    <div data-fault={error && ''} className="flex flex-col gap-2">
      {ids.length + photos.waiting.length > 0 && (
        <ul className="grid grid-cols-3 gap-2 md:grid-cols-6">
          {ids.map((id) => (
            <Tile key={id} onRemove={() => onChange(ids.filter((other) => other !== id))}>
              <UploadedPhoto id={id} />
            </Tile>
          ))}
          {photos.waiting.map(({ name, photo }) => (
            <Tile key={name} onRemove={() => photos.removeWaiting(name)}>
              <LocalPhoto
                photo={photo}
                alt={photos.areReady ? t('photo') : common('loading')}
                className={clsx(thumbnail, !photos.areReady && 'opacity-50')}
              />
              {!photos.areReady && !photos.isStalled && (
                <LoaderCircle size={28} className="absolute inset-0 m-auto animate-spin text-petrol-900" />
              )}
            </Tile>
          ))}
        </ul>
      )}
      <FieldError>{error}</FieldError>
      {photos.isStalled && (
        <Button variant="outline" icon={RotateCw} onClick={() => photos.retry()}>
          {common('retry')}
        </Button>
      )}
      <div className="grid grid-cols-2 gap-2">
        <FilePicker icon={Camera} usesCamera onPick={photos.add}>
          {t(isProject ? 'photographPlace' : 'takePhoto')}
        </FilePicker>
        <FilePicker icon={Images} multiple onPick={photos.add}>
          {t('fromGallery')}
        </FilePicker>
      </div>
    </div>
  );
}

function Tile({ onRemove, children }: { onRemove: () => void; children: ReactNode }) {
  const t = useRequestFormTexts();
  return (
    <li className="relative aspect-square">
      <div className="absolute inset-0">{children}</div>
      <button
        type="button"
        aria-label={t('removePhoto')}
        onClick={onRemove}
        className="absolute end-0 top-0 size-12 rounded-control p-1.5"
      >
        <X size={26} className="ms-auto mb-2.5 rounded-full bg-petrol-900 p-1 text-white" />
      </button>
    </li>
  );
}

function UploadedPhoto({ id }: { id: number }) {
  const t = useRequestFormTexts();
  const { data } = useApi('GET /api/requests/photos/{id}', { params: { id } });
  return data ? <img src={data.thumbnailUrl} alt={t('photo')} className={thumbnail} /> : <div className={thumbnail} />;
}
