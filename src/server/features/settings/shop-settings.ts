import type { ShopSettings, ShopSettingsChange } from '../../../contract/api/settings/settings.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { type PaymentMethod, paymentMethods, toPiastres, toPounds } from '../../../contract/rules/money.ts';
import type { Actor, Context, Scope, Tx } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { readSettings } from './queries.ts';

export async function shippingFeeTo({ db }: Scope, state: City): Promise<number> {
  const { fee } = await db
    .selectFrom('settings')
    .leftJoin('shippingFees', (join) => join.on('state', '=', state))
    .select((eb) => eb.fn.coalesce('fee', 'shippingFee').as('fee'))
    .executeTakeFirstOrThrow();
  return fee;
}

export async function offeredMethods(context: Context): Promise<PaymentMethod[]> {
  const { transferDetails } = await readSettings(context);
  const isOffered = { cash: true, creditCard: context.cards !== undefined, bankTransfer: transferDetails !== null };
  return paymentMethods.filter((method) => isOffered[method]);
}

export async function readShopSettings(context: Context): Promise<ShopSettings> {
  const settings = await readSettings(context);
  const exceptions = await context.db.selectFrom('shippingFees').selectAll().orderBy('state').execute();
  return {
    ...settings,
    paymentMethods: await offeredMethods(context),
    shippingFee: toPounds(settings.shippingFee),
    shippingFees: exceptions.map(({ state, fee }) => ({ state, fee: toPounds(fee) })),
    vatPercent: settings.vatBasisPoints / 100,
  };
}

export async function updateShopSettings(tx: Tx, admin: Actor, change: ShopSettingsChange): Promise<void> {
  const { shippingFee, shippingFees = [], vatPercent, ...details } = change;

  // This runs first, even with nothing to change: the row's lock also guards the governorates' own fees below.
  await tx.db
    .updateTable('settings')
    .set((eb) => ({
      ...details,
      shippingFee: shippingFee === undefined ? eb.ref('shippingFee') : toPiastres(shippingFee),
      isShippingSet: shippingFee !== undefined || undefined,
      vatBasisPoints: vatPercent && Math.round(vatPercent * 100),
    }))
    .execute();

  for (const { state, fee } of shippingFees) {
    await tx.db.deleteFrom('shippingFees').where('state', '=', state).execute();
    if (fee !== undefined)
      await tx.db
        .insertInto('shippingFees')
        .values({ state, fee: toPiastres(fee) })
        .execute();
  }
  await audit(tx, admin.id, 'settings.update', 'shop', change);
}
