import { Camera, Eye, X } from 'lucide-react';
import { limits } from '../../../contract/rules/limits.ts';
import { FieldError } from '../../ui/forms/FieldError.tsx';
import { FilePicker, LocalPhoto } from '../../ui/pictures/Photo.tsx';
import type { DraftPhotos } from './draft-photos.ts';
import { useRatingFormTexts } from './form-texts.ts';
import { useReviewTexts } from './texts.ts';

export function DraftPhotoField({ photos: { list, isLoaded, error, add, remove } }: { photos: DraftPhotos }) {
  const t = useRatingFormTexts();
  const shared = useReviewTexts();
  return (
    <div className="flex flex-col gap-2">
      {list.length > 0 && (
        <ul className="grid max-w-sm grid-cols-4 gap-2">
          {list.map(({ name, picture }, index) => (
            <li key={name} className="relative aspect-square">
              <LocalPhoto
                photo={picture}
                alt={shared('photoNumber', { number: index + 1 })}
                className="absolute inset-0 size-full rounded-control bg-sand-100 object-cover"
              />
              <button
                type="button"
                aria-label={shared('removePhoto')}
                onClick={() => remove(name)}
                className="absolute end-0 top-0 size-12 rounded-control p-1"
              >
                <X size={24} className="ms-auto mb-4 rounded-full bg-petrol-900 p-1 text-white" />
              </button>
            </li>
          ))}
        </ul>
      )}
      {list.length < limits.photosPerRating && (
        <FilePicker icon={Camera} multiple disabled={!isLoaded} onPick={add}>
          {t('addPhotos')}
        </FilePicker>
      )}
      <FieldError>{error}</FieldError>
      <p className="flex gap-1.5 text-xs text-muted">
        <Eye size={16} className="mt-0.5 flex-none" />
        {t('photosArePublic')}
      </p>
    </div>
  );
}
