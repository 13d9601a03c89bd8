import { useState } from 'react';
import type { Photo } from '../../../contract/api/media/files.ts';
import { PhotoDialog } from '../../ui/pictures/PhotoDialog.tsx';
import { useJobTexts } from './texts.ts';

export function Photos({ photos }: { photos: Photo[] }) {
  const t = useJobTexts();
  const [open, setOpen] = useState<number>();
  const opened = open === undefined ? undefined : { photo: photos[open], name: t('photo', { number: open + 1 }) };
  if (photos.length === 0) return null;

  return (
    <div className="flex flex-wrap gap-2">
      {photos.map(({ id, thumbnailUrl }, index) => (
        <button key={id} type="button" onClick={() => setOpen(index)} className="rounded-control">
          <img
            src={thumbnailUrl}
            alt={t('photo', { number: index + 1 })}
            className="size-22 rounded-control bg-sand-100 object-cover"
          />
        </button>
      ))}
      {opened && <PhotoDialog title={opened.name} url={opened.photo?.url} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
