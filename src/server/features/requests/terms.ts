import type { Terms } from '../jobs/terms.ts';

/** Picks the terms out of a request. */
export function termsOf(request: Omit<Terms, 'photoIds'> & { photos: { id: number }[] }): Terms {
  const { serviceId, isInspection, description, voiceNoteId, notes, city, area, startsAt, paymentMethod } = request;
  const photoIds = request.photos.map(({ id }) => id).toSorted((a, b) => a - b);
  return { serviceId, isInspection, description, voiceNoteId, notes, photoIds, city, area, startsAt, paymentMethod };
}
