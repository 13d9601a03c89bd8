import { type ReactNode, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import type { PortfolioPhoto } from '../../../contract/api/portfolios/portfolios.ts';
import { useApi } from '../../platform/queries.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { PortfolioThumbnail } from '../../shared/workers/PortfolioStrip.tsx';
import seal from '../../ui/art/verified.svg';
import { Button } from '../../ui/Button.tsx';
import { Section } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/States.tsx';
import { portfolioCall } from './calls.ts';
import { usePortfolioTexts } from './texts.ts';

const Viewer = laterSheet(async () => (await import('./Viewer.tsx')).Viewer);

const SHOWN_AT_FIRST = 6;

interface Props {
  /** The button that reports a photo. */
  cornerOf: (photoId: number) => ReactNode;
}

/** A worker's portfolio, on the profile. An empty one takes no room. */
export function Gallery({ workerId, cornerOf }: Props & { workerId: string }) {
  return (
    <Loaded query={useApi(...portfolioCall(workerId))} skeleton={null}>
      {(photos) => photos.length > 0 && <Photos key={workerId} photos={photos} cornerOf={cornerOf} />}
    </Loaded>
  );
}

/** The photo that was tapped on a card. Coming back to the page does not open it again. */
function useTappedPhotoId(): number | undefined {
  const state = useLocation().state as { photoId?: number } | null;
  return useNavigationType() === NavigationType.Push ? state?.photoId : undefined;
}

function Photos({ photos, cornerOf }: Props & { photos: PortfolioPhoto[] }) {
  const t = usePortfolioTexts();
  const [openId, setOpenId] = useState(useTappedPhotoId());
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? photos : photos.slice(0, SHOWN_AT_FIRST);
  const open = photos.find(({ id }) => id === openId);
  const hasMark = photos.some(({ job }) => job);

  return (
    <Section title={t('title')}>
      <ul className="grid grid-cols-3 gap-2">
        {shown.map(({ id, thumbnailUrl, job }, index) => (
          <li key={id}>
            <button type="button" onClick={() => setOpenId(id)} className="relative block w-full rounded-control">
              <PortfolioThumbnail
                url={thumbnailUrl}
                isFromJob={job !== null}
                number={index + 1}
                total={photos.length}
              />
            </button>
          </li>
        ))}
      </ul>
      <p className="flex items-start gap-1.5 text-sm text-muted">
        {hasMark && <img src={seal} alt="" width={20} height={20} />}
        {t(hasMark ? 'legend' : 'allOwn')}
      </p>
      {shown.length < photos.length && (
        <Button variant="tint" onClick={() => setShowsAll(true)}>
          {t('showAll', { total: photos.length })}
        </Button>
      )}
      {open && (
        <Viewer
          photos={photos}
          photo={open}
          corner={cornerOf(open.id)}
          onShow={setOpenId}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </Section>
  );
}
