import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JobRating } from '../../../contract/api/reviews/reviews.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../platform/sheets/Sheets.tsx';
import { Answer } from './RatingParts.tsx';
import { RatingPhotos } from './RatingPhotos.tsx';
import { useReviewTexts } from './texts.ts';

const AnswerSheet = laterSheet(async () => (await import('./AnswerSheet.tsx')).AnswerSheet);

/** The button that reports a rating or a part of it, and with which staff remove it. */
export type CornerOf = (id: number, kind: 'rating' | 'ratingPhoto' | 'ratingAnswer') => ReactNode;

interface Props {
  rating: JobRating;
  /** The reader's side of the rated job, if any. */
  side?: 'customer' | 'worker';
  cornerOf?: CornerOf;
}

/** What follows a rating's words: its photos, and the worker's answer or the way to give one. */
export function RatingDetails({ rating, side, cornerOf }: Props) {
  const t = useReviewTexts();
  const { id, photos, answer, isAnswered } = rating;
  const isWorker = side === 'worker';
  return (
    <>
      <RatingPhotos
        photos={photos}
        areOwn={side === 'customer'}
        cornerOf={(photoId) => cornerOf?.(photoId, 'ratingPhoto')}
      />
      {answer && <Answer text={answer} corner={!isWorker && cornerOf?.(id, 'ratingAnswer')} />}
      {isWorker && isAnswered && !answer && <p className="text-sm text-muted">{t('answerGone')}</p>}
      {isWorker && !isAnswered && (
        <Opens variant="tint" icon={MessageSquareText} label={t('answerAction')}>
          {(close) => <AnswerSheet rating={rating} onClose={close} />}
        </Opens>
      )}
    </>
  );
}
