// The ways of paying the shop, as buyers know them. Each is one of the three payment methods, which decides its rules.
import type { PaymentMethod } from '../money.ts';

export const methodOfWay = {
  cash: 'cash',
  mobileWallet: 'creditCard',
  creditCard: 'creditCard',
  instaPay: 'bankTransfer',
  walletTransfer: 'bankTransfer',
  bankTransfer: 'bankTransfer',
} as const satisfies Record<string, PaymentMethod>;

export type WayToPay = keyof typeof methodOfWay;
export const waysToPay = Object.keys(methodOfWay) as WayToPay[];

/** Paid on Paymob's page. */
export const gatewayWays = ['mobileWallet', 'creditCard'] as const;
export type GatewayWay = (typeof gatewayWays)[number];

/** For an order that is paid there. One that names no way is paid by card. */
export function gatewayWayOf({ wayToPay }: { wayToPay: WayToPay | null }): GatewayWay {
  return wayToPay === 'mobileWallet' ? wayToPay : 'creditCard';
}

export const transferWays = ['instaPay', 'walletTransfer', 'bankTransfer'] as const;

/**
 * The way that a call asks for, if the shop offers it. A method alone means the way of that name, or else its first.
 * The method wins over a way of another method, since a client that knows no ways may send back an order's fields.
 */
export function findWay(offered: WayToPay[], method?: PaymentMethod, way?: WayToPay): WayToPay | undefined {
  if (way && (!method || methodOfWay[way] === method)) return offered.find((one) => one === way);
  const ofMethod = offered.filter((one) => methodOfWay[one] === (method ?? 'cash'));
  return ofMethod.find((one) => one === method) ?? ofMethod[0];
}
