import type { ShopSettings, ShopSettingsChange } from '../../../contract/api/settings/settings.ts';
import { feesByCity } from '../../../contract/rules/editable.ts';
import { paymentMethods, toPiastres, toPounds } from '../../../contract/rules/money.ts';
import { findWay } from '../../../contract/rules/shop/ways-to-pay.ts';
import type { Actor, Context, Scope, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { audit } from '../audit/audit.ts';
import { lockSettings, readSettings } from './queries.ts';
import { setGovernorateRates } from './shipping-fees.ts';
import { offeredWays } from './ways-to-pay.ts';

async function readStoredSettings(scope: Scope): Promise<Omit<ShopSettings, 'paymentMethods' | 'waysToPay'>> {
  const { transferDetails, sellerDetails, lowStock, isShippingSet, ...settings } = await readSettings(scope);
  const exceptions = await scope.db.selectFrom('shippingFees').selectAll().orderBy('state').execute();
  return {
    transferDetails,
    instaPayAddress: settings.instaPayAddress,
    walletNumber: settings.walletNumber,
    sellerDetails,
    lowStock,
    isShippingSet,
    shippingFee: toPounds(settings.shippingFee),
    shippingFees: exceptions.map(({ state, fee }) => ({ state, fee: toPounds(fee) })),
    vatPercent: settings.vatBasisPoints / 100,
  };
}

export async function readShopSettings(context: Context): Promise<ShopSettings> {
  const waysToPay = await offeredWays(context);
  const methods = paymentMethods.filter((method) => findWay(waysToPay, method));
  return { ...(await readStoredSettings(context)), waysToPay, paymentMethods: methods };
}

export async function updateShopSettings(tx: Tx, admin: Actor, edit: ShopSettingsChange): Promise<void> {
  // The row's lock also guards the governorates' own fees.
  await lockSettings(tx);
  const stored = await readStoredSettings(tx);
  const change = checkEdit({ ...stored, ...feesByCity(stored.shippingFees) }, edit);
  const { shippingFee, shippingFees = [], vatPercent, ...details } = change;

  await tx.db
    .updateTable('settings')
    .set((eb) => ({
      ...details,
      shippingFee: shippingFee === undefined ? eb.ref('shippingFee') : toPiastres(shippingFee),
      isShippingSet: shippingFee !== undefined || undefined,
      vatBasisPoints: vatPercent && Math.round(vatPercent * 100),
    }))
    .execute();

  for (const { state, fee } of shippingFees)
    await setGovernorateRates(tx, state, fee === undefined ? null : { fee: toPiastres(fee) });
  await audit(tx, admin.id, 'settings.update', 'shop', change);
}
