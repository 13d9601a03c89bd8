import { useEffect } from 'react';
import { dropDraft } from '../../platform/storage/drafts.ts';
import { useUnsent } from '../../platform/storage/unsent.ts';

export const ratingDraftOf = (requestId: number) => `rating:${requestId}`;

/** For a job that has been rated: here, on another device, or by a call whose answer was lost. */
export function useDropRatingDraft(requestId: number): void {
  const draft = ratingDraftOf(requestId);
  const { kept, dropAll } = useUnsent(draft);
  useEffect(() => {
    dropDraft(draft);
    if (Object.keys(kept).length > 0) void dropAll();
  }, [draft, kept, dropAll]);
}
