import { isDeepStrictEqual } from 'node:util';
import type { ShopSettingsChange } from '../../../contract/api/settings/settings.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Tx } from '../../platform/context.ts';
import { type LoginContext, requireConfirmedIfStrict } from '../accounts/sensitive-steps.ts';
import { notifyOwners } from '../notifications/notify-owners.ts';
import { lockSettings } from '../settings/queries.ts';
import { updateShopSettings } from '../settings/shop-settings.ts';
import { readTransferAccounts } from '../settings/ways-to-pay.ts';

/** Whoever changes the transfer details decides where buyers' money goes, so every owner hears of it. */
export async function changeShopSettings(tx: Tx, call: LoginContext, change: ShopSettingsChange): Promise<void> {
  await lockSettings(tx);
  const before = await readTransferAccounts(tx);
  await updateShopSettings(tx, call.user, change);
  if (isDeepStrictEqual(before, await readTransferAccounts(tx))) return;
  // Only now is it known that they changed. A refusal rolls the change back.
  await requireConfirmedIfStrict(tx, call);
  await notifyOwners(tx, 'transferDetailsChanged', paths.admin.shop('settings'));
}
