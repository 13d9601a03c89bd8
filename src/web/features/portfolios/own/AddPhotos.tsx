import { Camera, CloudUpload, Images, RotateCw, X } from 'lucide-react';
import { limits } from '../../../../contract/rules/limits.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { FilePicker, LocalPhoto } from '../../../ui/pictures/Photo.tsx';
import { useOwnPortfolioTexts } from './texts.ts';
import type { Uploads } from './uploads.ts';

/** The camera and the gallery, and under them whatever has yet to reach the server. */
export function AddPhotos({ uploads, isFull }: { uploads: Uploads; isFull: boolean }) {
  const t = useOwnPortfolioTexts();
  const picker = { disabled: uploads.isBusy, onPick: uploads.add };
  return (
    <>
      {isFull ? (
        <Notice tone="info">{t('full', { most: limits.portfolioPhotos })}</Notice>
      ) : (
        <div className="grid grid-cols-2 gap-2">
          <FilePicker variant="primary" icon={Camera} usesCamera isBusy={uploads.isBusy} {...picker}>
            {t('takePhoto')}
          </FilePicker>
          <FilePicker icon={Images} multiple isBusy={uploads.isBusy} {...picker}>
            {t('fromGallery')}
          </FilePicker>
        </div>
      )}
      {uploads.waiting.length > 0 && <Waiting uploads={uploads} />}
    </>
  );
}

function Waiting({ uploads: { waiting, isBusy, sendAgain, discard } }: { uploads: Uploads }) {
  const t = useOwnPortfolioTexts();
  return (
    <div className="flex flex-col gap-3 rounded-card bg-amber-100 p-3">
      <p aria-live="polite" className="flex items-center gap-2 font-bold text-amber-800">
        <CloudUpload size={20} />
        {t(isBusy ? 'sending' : 'unsent')}
      </p>
      <ul className="grid grid-cols-3 gap-2">
        {waiting.map(({ name, photo }) => (
          <li key={name} className="relative">
            <LocalPhoto
              photo={photo}
              alt={t('unsentPhoto')}
              className="aspect-square w-full rounded-control object-cover"
            />
            {!isBusy && (
              <IconButton
                icon={X}
                label={t('discard')}
                onClick={() => discard(name)}
                className="absolute -end-1 -top-1"
                iconClassName="size-7 rounded-full bg-white p-1"
              />
            )}
          </li>
        ))}
      </ul>
      {!isBusy && (
        <Button icon={RotateCw} onClick={sendAgain}>
          {t('sendAgain')}
        </Button>
      )}
    </div>
  );
}
