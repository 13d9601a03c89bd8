import { sql } from 'kysely';
import type { Site } from '../../../contract/api/settings/settings.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import type { Context, Scope, Tx } from '../../platform/context.ts';
import { phoneChannelsOf } from '../../platform/phone/provider.ts';
import { sitePictures } from '../media/site-pictures.ts';

/** A subquery for the stock at which a product counts as low. */
export const lowStockLevel = sql<number>`(select low_stock from settings)`;

export const isStrictSecurity = sql<boolean>`(select is_strict_security from settings)`;

export function readSettings({ db }: Scope) {
  return db.selectFrom('settings').selectAll().executeTakeFirstOrThrow();
}

export function lockSettings({ db }: Tx) {
  return db.selectFrom('settings').selectAll().forNoKeyUpdate().executeTakeFirstOrThrow();
}

export async function readSite(context: Context): Promise<Site> {
  const settings = await readSettings(context);
  return {
    ...settings,
    logo: settings.logoKey && sitePictures.url(settings.logoKey),
    commissionPercent: settings.commissionBasisPoints / 100,
    isDemo: context.isDemo,
    phoneChannels: phoneChannelsOf(context),
  };
}

export async function readSiteName(scope: Scope, lang = scope.lang): Promise<string> {
  return nameIn(lang, await readSettings(scope));
}
