import { X } from 'lucide-react';
import { LocalPhoto } from '../../ui/pictures/Photo.tsx';
import type { DraftPhotos } from './draft-photos.ts';
import { useDraftPhotoTexts } from './texts.ts';

export function DraftPhotoTiles({ photos: { list, remove } }: { photos: DraftPhotos }) {
  const t = useDraftPhotoTexts();
  return (
    <ul className="grid max-w-sm grid-cols-4 gap-2 empty:hidden">
      {list.map(({ name, picture }, index) => (
        <li key={name} className="relative aspect-square">
          <LocalPhoto
            photo={picture}
            alt={t('photoNumber', { number: index + 1 })}
            className="absolute inset-0 size-full rounded-control bg-sand-100 object-cover"
          />
          <button
            type="button"
            aria-label={t('removePhoto')}
            onClick={() => remove(name)}
            className="absolute end-0 top-0 size-12 rounded-control p-1"
          >
            <X size={24} className="ms-auto mb-4 rounded-full bg-petrol-900 p-1 text-white" />
          </button>
        </li>
      ))}
    </ul>
  );
}
