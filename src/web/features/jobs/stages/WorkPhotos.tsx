import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Photo } from '../../../../contract/api/media/files.ts';
import type { Stage } from '../../../../contract/api/projects/stages.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Section } from '../../../ui/Page.tsx';
import { PhotoDialog } from '../../../ui/pictures/PhotoDialog.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { Photos } from '../Photos.tsx';
import { useStageTexts } from './texts.ts';

/** The customer's first photo beside the worker's latest, and a way to them all. */
export function WorkPhotos({ before, stages }: { before: Photo[]; stages: Stage[] }) {
  const t = useStageTexts();
  const shot = stages.filter(({ photos }) => photos.length > 0);
  const latest = shot.flatMap(({ photos }) => photos).toSorted((a, b) => b.id - a.id);
  if (latest.length === 0) return null;
  const tiles = [
    ...before.slice(0, 1).map((photo) => ({ photo, label: t('before') })),
    ...latest.map((photo) => ({ photo, label: t('after') })),
  ];

  const all = (
    <Opens variant="quiet" onwardIcon={ChevronRight} label={t('allPhotos')} className="-me-2 px-2! text-sm">
      {(close) => (
        <Dialog title={t('workPhotos')} onClose={close}>
          {[{ id: 0, title: t('before'), photos: before }, ...shot].map(
            ({ id, title, photos }) =>
              photos.length > 0 && (
                <div key={id} className="flex flex-col gap-2">
                  <h3>
                    <UserText>{title}</UserText>
                  </h3>
                  <Photos photos={photos} />
                </div>
              ),
          )}
        </Dialog>
      )}
    </Opens>
  );
  return (
    <Section title={t('workPhotos')} aside={all} className="gap-1!">
      <div className="grid grid-cols-2 gap-2">
        {tiles.slice(0, 2).map((tile) => (
          <Tile key={tile.photo.id} {...tile} />
        ))}
      </div>
    </Section>
  );
}

function Tile({ photo, label }: { photo: Photo; label: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)} className="relative rounded-control">
        <img src={photo.thumbnailUrl} alt="" className="aspect-3/2 w-full rounded-control bg-sand-100 object-cover" />
        <span className="absolute start-2 bottom-2 rounded-full bg-petrol-900 px-3 py-0.5 text-sm font-bold text-white">
          {label}
        </span>
      </button>
      {isOpen && <PhotoDialog title={label} url={photo.url} onClose={() => setOpen(false)} />}
    </>
  );
}
