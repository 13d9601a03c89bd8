import type { BookingQuote, QuoteQuery } from '../../../../contract/api/requests/menu-jobs.ts';
import { readMenuChoice } from '../../../../contract/rules/menu/menu-choice.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { readTariff } from '../../delivery/tariff.ts';
import { materialsReader } from '../../jobs/materials/materials.ts';
import { toProposal } from '../../jobs/materials/proposal.ts';
import { showItems } from '../../jobs/views/booked-items.ts';
import { priceMenuChoice } from '../../menu/price-choice.ts';
import { cityOf } from '../../menu/queries.ts';

export async function quoteBooking(scope: Scope, { items, ...place }: QuoteQuery): Promise<BookingQuote> {
  const city = await cityOf(scope, place);
  const { lines, total, parts, ...facts } = await priceMenuChoice(scope, readMenuChoice(items) ?? [], city);
  const show = await materialsReader(scope, [parts]);
  const zone = city && { state: city, districtId: place.districtId ?? null };
  const tariff = zone && parts.length > 0 ? await readTariff(scope, zone) : undefined;
  return {
    ...facts,
    items: showItems(scope.lang, lines),
    total: toPounds(total),
    parts: toProposal(show(parts), tariff),
  };
}
