import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Photo } from '../../../contract/api/media/files.ts';
import { api } from '../../platform/api.ts';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useReviewTexts } from './texts.ts';

interface Props {
  photos: Photo[];
  /** The reader posted them, and so can take them off. */
  areOwn: boolean;
  cornerOf: (id: number) => ReactNode;
}

/** Thumbnails, each of which opens its photo. */
export function RatingPhotos({ photos, areOwn, cornerOf }: Props) {
  const t = useReviewTexts();
  const [openId, setOpenId] = useState<number>();
  const open = photos.find(({ id }) => id === openId);
  const nameOf = (photo: Photo) => t('photoNumber', { number: photos.indexOf(photo) + 1 });
  if (photos.length === 0) return null;

  return (
    <div className="relative grid max-w-sm grid-cols-4 gap-2">
      {photos.map((photo) => (
        <button key={photo.id} type="button" className="rounded-control" onClick={() => setOpenId(photo.id)}>
          <img
            src={photo.thumbnailUrl}
            alt={nameOf(photo)}
            loading="lazy"
            className="aspect-square w-full rounded-control bg-sand-100 object-cover"
          />
        </button>
      ))}
      {open && (
        <Dialog title={nameOf(open)} isWide onClose={() => setOpenId(undefined)}>
          <img
            src={open.url}
            alt={nameOf(open)}
            className="max-h-[60dvh] min-h-48 rounded-control bg-sand-100 object-contain"
          />
          {areOwn ? (
            <Withdraw id={open.id} />
          ) : (
            <div className="-my-2 flex items-center justify-between text-sm text-muted">
              {t('photoByCustomer')}
              {cornerOf(open.id)}
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}

function Withdraw({ id }: { id: number }) {
  const t = useReviewTexts();
  return (
    <Opens variant="quietDanger" icon={Trash2} label={t('removePhoto')}>
      {(close) => (
        <ConfirmSheet
          title={t('removePhoto')}
          note={t('withdrawNote')}
          confirm={t('withdraw')}
          isDangerous
          run={() => api('DELETE /api/rating-photos/{id}', { params: { id } })}
          done={t('withdrawn')}
          onClose={close}
        />
      )}
    </Opens>
  );
}
