import { foldName } from '../../../contract/input.ts';
import { nameIn } from '../../../contract/lang.ts';
import { toPounds } from '../../../contract/money.ts';
import type { Service, Site } from '../../../contract/settings.ts';
import type { Context, Scope } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';

export function readSettings({ db }: Scope) {
  return db.selectFrom('settings').selectAll().executeTakeFirstOrThrow();
}

export async function readSite(context: Context): Promise<Site> {
  const settings = await readSettings(context);
  return { ...settings, commissionPercent: settings.commissionBasisPoints / 100, isDemo: context.isDemo };
}

export async function listServices({ db, lang }: Scope): Promise<Service[]> {
  const rows = await db.selectFrom('services').selectAll().orderBy('id').execute();
  return rows.map((row) => ({ ...row, name: nameIn(lang, row), inspectionFee: toPounds(row.inspectionFee) }));
}

/** By its name in either language. */
export async function findService(scope: Scope, serviceName: string): Promise<Service> {
  const wanted = foldName(serviceName);
  const services = await listServices(scope);
  const service = services.find(({ nameAr, nameEn, slug }) =>
    [nameAr, nameEn, slug].some((name) => foldName(name) === wanted),
  );
  if (!service) throw badField('serviceName', 'service');
  return service;
}
