import type { Selectable } from 'kysely';
import { foldName } from '../../../contract/rules/input.ts';
import { type Lang, nameIn } from '../../../contract/rules/lang.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Service, Site } from '../../../contract/api/settings/settings.ts';
import type { Context, Scope, Tx } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { badField } from '../../platform/refusal.ts';
import { pictureUrl } from './pictures.ts';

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
    logo: pictureUrl(settings.logoKey),
    commissionPercent: settings.commissionBasisPoints / 100,
    isDemo: context.isDemo,
  };
}

export async function readSiteName(scope: Scope, lang = scope.lang): Promise<string> {
  return nameIn(lang, await readSettings(scope));
}

export function toService(row: Selectable<Tables['services']>, lang: Lang): Service {
  return {
    ...row,
    name: nameIn(lang, row),
    inspectionFee: toPounds(row.inspectionFee),
    image: pictureUrl(row.pictureKey),
  };
}

/** The hidden ones too. */
export async function listServices({ db, lang }: Scope): Promise<Service[]> {
  const rows = await db.selectFrom('services').selectAll().orderBy('id').execute();
  return rows.map((row) => toService(row, lang));
}

export function goesBy({ nameAr, nameEn, slug }: Service, typed: string): boolean {
  return [nameAr, nameEn, slug].some((name) => foldName(name) === foldName(typed));
}

/** By its name in either language. A hidden one is found only when it is `keptId`. */
export async function findService(scope: Scope, serviceName: string, keptId?: number): Promise<Service> {
  const service = (await listServices(scope)).find((known) => goesBy(known, serviceName));
  if (!service || !(service.isListed || service.id === keptId)) throw badField('serviceName', 'service');
  return service;
}
