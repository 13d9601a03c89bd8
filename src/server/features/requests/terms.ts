import type { Terms } from '../jobs/terms.ts';

/** Picks the terms out of a request. */
export function termsOf(request: Omit<Terms, 'photoIds'> & { photos: { id: number }[] }): Terms {
  const { kind, serviceId, isInspection, description, voiceNoteId, notes, startsAt, paymentMethod } = request;
  const place = { city: request.city, area: request.area, districtId: request.districtId };
  const photoIds = request.photos.map(({ id }) => id).toSorted((a, b) => a - b);
  return {
    kind,
    serviceId,
    isInspection,
    items: request.items,
    project: request.project,
    description,
    voiceNoteId,
    notes,
    photoIds,
    ...place,
    startsAt,
    paymentMethod,
  };
}
