// Slows the guessing of codes. Only an unknown code counts, and each only once, however often a quote is read again.
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import { couponKey } from '../../../contract/rules/shop/prices/coupons.ts';
import type { Context } from '../../platform/context.ts';
import { type Allowance, countUse, findRefusal, type Limit, lockLimits, readCount } from '../../platform/counters.ts';
import type { Call } from '../../platform/http/route.ts';
import { sha256 } from '../../platform/keys.ts';
import { Refusal } from '../../platform/refusal.ts';
import { findByCode } from './queries.ts';

const WINDOW = 15 * MINUTE;
const perAccount: Allowance = { name: 'coupon-account', times: 10, per: WINDOW };
const perAddress: Allowance = { name: 'coupon-address', times: 80, per: WINDOW };
/** Not a limit. Its counter remembers that one caller has tried one code. */
const perCode: Allowance = { name: 'coupon-tried', times: 1, per: WINDOW };

export type Caller = Context & Pick<Call, 'address' | 'transactionApart'> & { user?: { id: string } };

/** For an order or a booking, before its transaction. */
export async function limitCouponGuesses(call: Caller, code: string | undefined): Promise<void> {
  const tooManyTries = await countCouponGuess(call, code);
  if (tooManyTries) throw tooManyTries;
}

/**
 * Past the limit it gives a refusal for any new code, right or wrong, which a quote then reports. The count is committed
 * apart, so a refused order does not undo it.
 */
export async function countCouponGuess(call: Caller, code: string | undefined): Promise<Refusal | undefined> {
  if (!code || !call.hasRateLimits) return undefined;
  const { user, address } = call;
  const tried: Limit = [perCode, `${user?.id ?? address} ${sha256(couponKey(code))}`];
  // An account learns nothing from a code that it has tried before. A guest might, from a neighbour's.
  if (user && (await readCount(call, tried)) > 0) return undefined;

  // Guests are counted apart, so that a guest who guesses cannot stop the accounts at the same address.
  const limits: Limit[] = user
    ? [
        [perAccount, user.id],
        [perAddress, address],
      ]
    : [[perAddress, `${address} guests`]];

  return call.transactionApart(async (tx) => {
    await lockLimits(tx, limits);
    const spent = await findRefusal(tx, limits);
    if (spent) return new Refusal('coupon.tooManyTries', { ...spent.details, field: 'couponCode' });

    const [left] = await countUse(tx, [tried]);
    const isFirstTry = left === 0;
    if (isFirstTry && !(await findByCode(tx, code))) await countUse(tx, limits);
    return undefined;
  });
}
