// Records whose editable fields are not quite those that the API shows. An edit's `seen` is compared with these.
import type { Quote } from '../api/projects/quotes.ts';
import type { RequestSummary } from '../api/requests/requests.ts';
import type { ShopTerms } from '../api/settings/settings.ts';
import { cairoDay, cairoTime } from './cairo-time.ts';
import { cities, type City } from './governorates.ts';

/** Each governorate's own fee as a field of its own, so that two admins can edit two of them at once. */
export function feesByCity(fees: ShopTerms['shippingFees']): Record<City, number | null> {
  const entries = cities.map((city) => [city, fees.find(({ state }) => state === city)?.fee ?? null]);
  return Object.fromEntries(entries) as Record<City, number | null>;
}

export function editableRequest<Request extends RequestSummary>(
  request: Request,
  trades: { id: number; nameEn: string }[],
) {
  return {
    ...request,
    serviceName: trades.find(({ id }) => id === request.serviceId)?.nameEn ?? '',
    floorArea: request.project?.floorArea,
    rooms: request.project?.rooms,
    // A project without a budget has a price of 0.
    price: request.price || null,
    photoIds: request.photos.map(({ id }) => id),
    voiceNoteId: request.voiceNote?.id ?? null,
  };
}

export function editableOffer(offer: {
  price: number;
  message: string;
  warrantyDays: number;
  voiceNoteId: number | null;
  /** Null for the request's own time. */
  startsAt: Date | null;
  minutes: number;
  materials: { productId: number; quantity: number; note?: string | null }[];
}) {
  const { price, message, warrantyDays, voiceNoteId, startsAt, minutes } = offer;
  const materials = offer.materials.map(({ productId, quantity, note }) => ({
    productId,
    quantity,
    ...(note && { note }),
  }));
  const slot = { serviceDate: startsAt ? cairoDay(startsAt) : '', preferredTime: startsAt ? cairoTime(startsAt) : '' };
  return { price, message, warrantyDays, voiceNoteId, materials, minutes, ...slot };
}

/** What a quote has besides. Its money is in pounds. */
export function editableQuote({ items, stages, exclusions }: Quote) {
  return {
    items: items.map(({ title, quantity, unit, unitPrice }) => ({ title, quantity, unit, unitPrice })),
    stages: stages.map(({ title, amount, from, to }) => ({ title, amount, from, to })),
    exclusions,
  };
}
