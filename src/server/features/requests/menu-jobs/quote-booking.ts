import type { BookingQuote, QuoteQuery } from '../../../../contract/api/requests/menu-jobs.ts';
import { readMenuChoice } from '../../../../contract/rules/menu/menu-choice.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Call } from '../../../platform/http/route.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { findCallerId } from '../../auth/authenticate.ts';
import { countCouponGuess } from '../../coupons/limit-guesses.ts';
import { toQuotedCoupon } from '../../coupons/try-coupon.ts';
import { readTariff } from '../../delivery/tariff.ts';
import { materialsReader } from '../../jobs/materials/materials.ts';
import { toProposal } from '../../jobs/materials/proposal.ts';
import { showItems } from '../../jobs/views/booked-items.ts';
import { priceMenuChoice } from '../../menu/price-choice.ts';
import { cityOf } from '../../menu/queries.ts';
import { tryJobCoupon } from './job-coupon.ts';

export async function quoteBooking(call: Call, { items, couponCode, ...place }: QuoteQuery): Promise<BookingQuote> {
  const city = await cityOf(call, place);
  const { lines, total, parts, ...facts } = await priceMenuChoice(call, readMenuChoice(items) ?? [], city);
  const show = await materialsReader(call, [parts]);
  const zone = city && { state: city, districtId: place.districtId ?? null };
  const tariff = zone && parts.length > 0 ? await readTariff(call, zone) : undefined;
  const { coupon, discount } = await quoteCoupon(call, couponCode, total);
  return {
    ...facts,
    items: showItems(call.lang, lines),
    coupon,
    couponDiscount: toPounds(discount),
    total: toPounds(total - discount),
    parts: toProposal(show(parts), tariff),
  };
}

async function quoteCoupon(call: Call, code: string | undefined, price: number) {
  if (!code) return { coupon: null, discount: 0 };
  const id = await findCallerId(call);
  const tooManyTries = await countCouponGuess({ ...call, user: id ? { id } : undefined }, code);
  const tried = tooManyTries ?? (await tryJobCoupon(call, code, price, id));
  return { coupon: toQuotedCoupon(call, code, tried), discount: tried instanceof Refusal ? 0 : tried.discount };
}
