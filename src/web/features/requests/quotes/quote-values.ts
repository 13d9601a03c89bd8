// What the quote's form holds, and where that starts from.
import type { Quote } from '../../../../contract/api/projects/quotes.ts';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { editableQuote } from '../../../../contract/rules/editable.ts';
import type { Lang } from '../../../../contract/rules/lang.ts';
import type { Measure } from '../../../../contract/rules/projects/measures.ts';
import { isFrom, type Line, measuresFor, totalOf } from '../../../shared/quotes/lines.ts';
import { readyLinesOf, units } from '../../../shared/quotes/ready-lines.ts';
import type { Picked } from '../../../shared/shop/materials/PickedQuantity.tsx';
import { priced, type Stage } from './stages/plan.ts';

export interface QuoteValues {
  items: Line[];
  stages: Stage[];
  exclusions: string[];
  materials: Picked[];
  warrantyDays: string;
  message: string;
  voiceNoteId: string;
}

export function blankValues(stages: Stage[]): QuoteValues {
  return { items: [], stages, exclusions: [], materials: [], warrantyDays: '0', message: '', voiceNoteId: '' };
}

/** A plain price, which another client can offer, becomes one line and gets the usual stages. */
export function valuesOfOffer(offer: Offer, usualStages: Stage[], lang: Lang): QuoteValues {
  const { items, stages, exclusions } = editableQuote(offer);
  const lumpSum = { title: units.lumpSum[lang], quantity: 1, unit: '', unitPrice: offer.price };
  return {
    items: items.length > 0 ? items : [lumpSum],
    stages: stages.length > 0 ? stages : usualStages,
    exclusions,
    materials: offer.materials,
    warrantyDays: String(offer.warrantyDays),
    message: offer.message,
    voiceNoteId: String(offer.voiceNote?.id ?? ''),
  };
}

/** All that is sent but the voice note. */
export function termsOf({ items, stages, exclusions, materials, warrantyDays, message }: QuoteValues) {
  return {
    items,
    stages: priced(stages, totalOf(...items)),
    exclusions,
    materials: materials.map(({ productId, quantity, note }) => ({ productId, quantity, note: note || undefined })),
    warrantyDays,
    message,
  };
}

/** Undefined for a line that the project's size says nothing about. */
export function measuredQuantity(line: Line, slug: string, measures: Measure[]): number | undefined {
  const ready = readyLinesOf(slug).find((one) => isFrom(line, one));
  return measuresFor(line, ready, measures)[0]?.quantity;
}

export function remeasured(lines: Line[], slug: string, measures: Measure[]): Line[] {
  return lines.map((line) => ({ ...line, quantity: measuredQuantity(line, slug, measures) ?? line.quantity }));
}

/** A deduction was for the customer who got it. */
export function workOf(quote: Quote): Line[] {
  return editableQuote(quote).items.filter(({ unitPrice }) => unitPrice >= 0);
}
