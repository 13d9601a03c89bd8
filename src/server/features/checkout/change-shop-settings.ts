import { isDeepStrictEqual } from 'node:util';
import type { ShopSettingsChange } from '../../../contract/api/settings/settings.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { notifyOwners } from '../notifications/notify-owners.ts';
import { lockSettings } from '../settings/queries.ts';
import { updateShopSettings } from '../settings/shop-settings.ts';
import { readTransferAccounts } from '../settings/ways-to-pay.ts';

/** Whoever changes the transfer details decides where buyers' money goes, so every owner hears of it. */
export async function changeShopSettings(tx: Tx, owner: Actor, change: ShopSettingsChange): Promise<void> {
  await lockSettings(tx);
  const before = await readTransferAccounts(tx);
  await updateShopSettings(tx, owner, change);
  if (isDeepStrictEqual(before, await readTransferAccounts(tx))) return;
  await notifyOwners(tx, 'transferDetailsChanged', paths.admin.shop('settings'));
}
