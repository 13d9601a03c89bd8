import type { TransferAccount } from '../../../contract/api/settings/settings.ts';
import { transferWays, type WayToPay, waysToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import type { Context, Scope } from '../../platform/context.ts';
import { readSettings } from './queries.ts';

/** Where the operator takes transfers. `transferDetails` is one of them, for a client that shows only one. */
export async function readTransferAccounts(scope: Scope) {
  const { instaPayAddress, walletNumber, transferDetails } = await readSettings(scope);
  const details = {
    instaPay: instaPayAddress,
    // A wallet's app takes the number without the country's code.
    walletTransfer: walletNumber?.replace('+20', '0'),
    bankTransfer: transferDetails,
  };
  const transferAccounts = transferWays.flatMap((way): TransferAccount[] =>
    details[way] ? [{ way, details: details[way] }] : [],
  );
  return { transferAccounts, transferDetails: transferDetails ?? transferAccounts[0]?.details ?? null };
}

export async function offeredWays(context: Context): Promise<WayToPay[]> {
  const { transferAccounts } = await readTransferAccounts(context);
  const offered = new Set(['cash', ...(context.cards?.ways ?? []), ...transferAccounts.map(({ way }) => way)]);
  return waysToPay.filter((way) => offered.has(way));
}
