import { Camera, ChevronLeft, ChevronRight, RotateCw } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { PortfolioPhoto } from '../../../contract/api/portfolios/portfolios.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useLang } from '../../i18n/language.ts';
import { reread } from '../../platform/queries.ts';
import { Verified } from '../../shared/workers/WorkerLine.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Fact } from '../../ui/Text.tsx';
import { useJobWords } from './job-words.ts';
import { usePortfolioTexts } from './texts.ts';

const SWIPE_PX = 48;

interface Props {
  photos: PortfolioPhoto[];
  photo: PortfolioPhoto;
  corner: ReactNode;
  onShow: (id: number) => void;
  onClose: () => void;
}

/** One photo at full size. Buttons, arrow keys and swipes move through the others, in a ring. */
export function Viewer({ photos, photo, corner, onShow, onClose }: Props) {
  const t = usePortfolioTexts();
  const jobWords = useJobWords();
  const rightwards = useLang() === 'ar' ? -1 : 1;
  const frame = useRef<HTMLDivElement>(null);
  const touchedAt = useRef<number>(undefined);
  const index = photos.indexOf(photo);
  const title = t('position', { number: index + 1, total: photos.length });
  const step = (by: number) => onShow((photos.at((index + by) % photos.length) ?? photo).id);

  const onKey = useEffectEvent(({ key, target }: KeyboardEvent) => {
    // The sheet of a report may be open on top.
    if ((target as Element).closest('dialog') !== frame.current?.closest('dialog')) return;
    if (key === 'ArrowRight') step(rightwards);
    if (key === 'ArrowLeft') step(-rightwards);
  });
  useEffect(() => {
    const listen = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);

  function endSwipe(endX: number | undefined): void {
    const moved = (endX ?? NaN) - (touchedAt.current ?? NaN);
    if (Math.abs(moved) >= SWIPE_PX) step(-Math.sign(moved) * rightwards);
  }

  return (
    <Dialog title={title} isWide onClose={onClose}>
      <div
        ref={frame}
        // Two fingers zoom.
        onTouchStart={({ touches }) => (touchedAt.current = touches.length === 1 ? touches[0]?.clientX : undefined)}
        onTouchEnd={({ changedTouches }) => endSwipe(changedTouches[0]?.clientX)}
        className="relative grid h-[min(50dvh,100vw)] place-items-center overflow-hidden bg-petrol-900 max-md:-mx-4 md:h-[58dvh] md:rounded-card"
      >
        <Picture key={photo.id} photo={photo} alt={title} />
      </div>
      <div aria-live="polite" className="-my-1 flex min-h-12 items-center justify-between gap-2">
        {photo.job ? (
          <p className="flex flex-col items-start text-sm text-muted">
            <Verified>{t('fromJob')}</Verified>
            {jobWords(photo.job)}
          </p>
        ) : (
          <Fact icon={Camera}>{t('own')}</Fact>
        )}
        {corner}
      </div>
      {photos.length > 1 && (
        <div className="grid grid-cols-2 gap-2">
          <Button variant="tint" onClick={() => step(-1)}>
            <ChevronLeft size={20} className="mirrored" />
            {t('previous')}
          </Button>
          <Button variant="tint" onwardIcon={ChevronRight} onClick={() => step(1)}>
            {t('next')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

/** The thumbnail, which is likely loaded already, stands in until the photo arrives. */
function Picture({ photo, alt }: { photo: PortfolioPhoto; alt: string }) {
  const t = usePortfolioTexts();
  const common = useCommonTexts();
  const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading');
  const filling = 'absolute inset-0 size-full object-contain';

  function fail(): void {
    setState('failed');
    // It may have left the portfolio.
    void reread('GET /api/workers/{id}/portfolio');
  }

  if (state === 'failed') {
    return (
      <div role="alert" className="flex flex-col items-center gap-3 on-dark text-white">
        {t('notLoaded')}
        <Button variant="onDark" icon={RotateCw} onClick={() => setState('loading')}>
          {common('retry')}
        </Button>
      </div>
    );
  }
  return (
    <>
      {state === 'loading' && <img src={photo.thumbnailUrl} alt="" className={`${filling} blur-xs`} />}
      <img src={photo.url} alt={alt} onLoad={() => setState('loaded')} onError={fail} className={filling} />
    </>
  );
}
