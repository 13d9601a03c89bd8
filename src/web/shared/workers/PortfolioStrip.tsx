import { Link } from 'react-router';
import type { PortfolioPreview } from '../../../contract/api/portfolios/preview.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import seal from '../../ui/art/verified.svg';
import { useDirectoryFilters } from './directory-filters.ts';

const useTexts = defineTexts({
  own: { ar: 'صورة الشغل {{number}} من {{total}}', en: 'Photo of work {{number}} of {{total}}' },
  fromJob: {
    ar: 'صورة الشغل {{number}} من {{total}}، من شغلانة هنا',
    en: 'Photo of work {{number}} of {{total}}, from a job here',
  },
});

interface ThumbnailProps {
  url: string;
  isFromJob: boolean;
  number: number;
  total: number;
}

/** Its parent must be positioned, for the mark of a job's photo. */
export function PortfolioThumbnail({ url, isFromJob, number, total }: ThumbnailProps) {
  const t = useTexts();
  return (
    <>
      <img
        src={url}
        alt={t(isFromJob ? 'fromJob' : 'own', { number, total })}
        loading="lazy"
        className="aspect-square w-full rounded-control bg-sand-100 object-cover"
      />
      {isFromJob && <img src={seal} alt="" className="absolute start-1 bottom-1 size-6 rounded-full bg-white p-0.5" />}
    </>
  );
}

/** A row of a worker's first photos, for a card. Each opens the profile on that photo. Without photos it is nothing. */
export function PortfolioStrip({ workerId, preview }: { workerId: string; preview: PortfolioPreview }) {
  const profile = withQuery(paths.worker(workerId), useDirectoryFilters());
  const { photos, count } = preview;
  if (count === 0) return null;
  return (
    <div className="grid max-w-96 grid-cols-4 gap-1.5">
      {photos.map(({ id, thumbnailUrl, isFromJob }, index) => (
        <Link key={id} to={profile} state={{ photoId: id }} className="relative rounded-control">
          <PortfolioThumbnail url={thumbnailUrl} isFromJob={isFromJob} number={index + 1} total={count} />
          {index === photos.length - 1 && count > photos.length && (
            <bdi
              dir="ltr"
              aria-hidden
              className="absolute inset-0 grid place-items-center rounded-control bg-petrol-900/70 text-lg font-extrabold text-white"
            >
              +{count - photos.length}
            </bdi>
          )}
        </Link>
      ))}
    </div>
  );
}
