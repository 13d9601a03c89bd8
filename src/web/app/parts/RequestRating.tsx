import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { FlagButton } from '../../features/flags/FlagButton.tsx';
import { useDropRatingDraft } from '../../features/reviews/draft.ts';
import { GivenRating } from '../../features/reviews/GivenRating.tsx';

/** The rating on a request's page, for its two sides and for staff. */
export function RequestRating({ request: { id, rating, relation } }: { request: ServiceRequest }) {
  useDropRatingDraft(id);
  const side = relation === 'owner' ? 'customer' : relation === 'bookedWorker' ? 'worker' : undefined;
  return (
    rating && (
      <GivenRating
        rating={rating}
        side={side}
        cornerOf={(subjectId, kind) => <FlagButton kind={kind} subjectId={subjectId} />}
      />
    )
  );
}
