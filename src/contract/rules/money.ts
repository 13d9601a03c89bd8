import { cleanExact, parseNumber } from './input.ts';
import { limits } from './limits.ts';

export const paymentMethods = ['cash', 'creditCard', 'bankTransfer'] as const;
export type PaymentMethod = (typeof paymentMethods)[number];

export function toPiastres(pounds: number): number {
  return Math.round(pounds * 100);
}

export function toPounds(piastres: number): number {
  return piastres / 100;
}

/** Adds pounds without a float's error. Only for showing: the server adds up what counts. */
export function addUp(...amounts: number[]): number {
  return toPounds(amounts.reduce((sum, amount) => sum + toPiastres(amount), 0));
}

export function hasTwoDecimalsAtMost(value: number): boolean {
  return Number(value.toFixed(2)) === value;
}

const CURRENCY = String.raw`جني[هة]ا?ً?(?: مصري)?|جنيهات|ج\.?\s?م\.?|ج\.?|egp|l\.?e\.?|e£|pounds?`;
const AT_EITHER_END = new RegExp(`^(${CURRENCY})|(${CURRENCY})$`, 'i');

export function withoutCurrency(typed: string): string {
  return cleanExact(typed).replace(AT_EITHER_END, '').trim();
}

/** Reads an amount with or without its currency: `350`, `٣٥٠ جنيه`, `EGP 1,250.50`. Not `1.450`, which may be 1.45 or 1450. */
export function parsePounds(typed: string): number | null {
  const amount = withoutCurrency(typed);
  return /^[1-9]\d{0,2}[.٫]\d{3}$/.test(amount) ? null : parseNumber(amount);
}

export function isLabourPrice(pounds: number | null): pounds is number {
  return (
    pounds !== null &&
    pounds >= limits.labourMinPounds &&
    pounds <= limits.labourMaxPounds &&
    hasTwoDecimalsAtMost(pounds)
  );
}

/** The price of one unit of a quote's line, which is below zero for a deduction. */
export function isLinePrice(pounds: number | null): pounds is number {
  return pounds !== null && Math.abs(pounds) <= limits.labourMaxPounds && hasTwoDecimalsAtMost(pounds);
}

export function isProductPrice(pounds: number): boolean {
  return pounds > 0 && pounds <= limits.productMaxPounds && hasTwoDecimalsAtMost(pounds);
}

export function isFee(pounds: number | null): boolean {
  return pounds !== null && (pounds === 0 || isProductPrice(pounds));
}

/** The VAT included in a price, rounded half up. */
export function vatIncludedIn(piastres: number, basisPoints: number): number {
  const gross = BigInt(10_000 + basisPoints);
  return Number((2n * BigInt(piastres) * BigInt(basisPoints) + gross) / (2n * gross));
}

/** The platform's share of a price, rounded half up. A basis point is a hundredth of a percent. */
export function commissionOn(piastres: number, basisPoints: number): number {
  return Math.floor((piastres * basisPoints + 5000) / 10_000);
}

/** `350` or `1,250.50`, without the currency. */
export function formatPounds(pounds: number): string {
  return pounds.toFixed(Number.isInteger(pounds) ? 0 : 2).replace(/\B(?=(\d{3})+\b)/g, ',');
}
