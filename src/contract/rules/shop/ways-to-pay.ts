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

export const transferWays = ['instaPay', 'walletTransfer', 'bankTransfer'] as const;

/** The way that a call asks for, if the shop offers it. A method alone means the way of that name, or else its first. */
export function findWay(offered: WayToPay[], method?: PaymentMethod, way?: WayToPay): WayToPay | undefined {
  const wanted = way ?? method ?? 'cash';
  const ofMethod = offered.filter((one) => methodOfWay[one] === (method ?? methodOfWay[wanted]));
  return ofMethod.find((one) => one === wanted) ?? (way ? undefined : ofMethod[0]);
}
