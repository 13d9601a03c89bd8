import { Camera, Eye } from 'lucide-react';
import { limits } from '../../../contract/rules/limits.ts';
import type { DraftPhotos } from '../../shared/photos/draft-photos.ts';
import { DraftPhotoTiles } from '../../shared/photos/DraftPhotoTiles.tsx';
import { FieldError } from '../../ui/forms/FieldError.tsx';
import { FilePicker } from '../../ui/pictures/Photo.tsx';
import { useRatingFormTexts } from './form-texts.ts';

export function DraftPhotoField({ photos }: { photos: DraftPhotos }) {
  const { list, isLoaded, error, add } = photos;
  const t = useRatingFormTexts();
  return (
    <div className="flex flex-col gap-2">
      <DraftPhotoTiles photos={photos} />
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
