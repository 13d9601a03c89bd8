import type { Service, ServiceForm } from '../../../contract/api/trades/trades.ts';
import { foldName } from '../../../contract/rules/input.ts';
import { toPiastres } from '../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, notFound, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { discardPicture } from '../settings/pictures.ts';
import { lockSettings } from '../settings/queries.ts';
import { isNamed, listTrades, toTrade } from './queries.ts';

type Change = Omit<ServiceForm, 'image'> & { pictureKey: string | undefined };

/** Without `id`, adds one. A slug never changes, since links hold it. */
export async function saveTrade(tx: Tx, admin: Actor, id: number | undefined, change: Change): Promise<Service> {
  const { pictureKey, ...details } = change;
  // Its row's lock covers the services too, so that two cannot take one name.
  await lockSettings(tx);
  const others = (await listTrades(tx)).filter((service) => service.id !== id);
  for (const name of ['nameAr', 'nameEn'] as const) {
    if (foldName(details[name]) === '') throw badField(name, 'invalid');
    if (others.some((other) => isNamed(other, details[name]))) throw badField(name, 'taken');
  }
  if (details.isListed === false && !others.some(({ isListed }) => isListed)) throw new Refusal('service.lastListed');

  const columns = { ...change, inspectionFee: toPiastres(details.inspectionFee) };
  if (id !== undefined) {
    const old = tx.db.selectFrom('services').select('pictureKey').where('id', '=', id);
    const replaced = (await old.executeTakeFirstOrThrow(notFound)).pictureKey;
    if (pictureKey) await discardPicture(tx, replaced);
  }
  const saving =
    id === undefined
      ? tx.db
          .insertInto('services')
          .values({ ...columns, slug: slugFor(details.nameEn, others) })
          .returningAll()
      : tx.db.updateTable('services').set(columns).where('id', '=', id).returningAll();
  const saved = await saving.executeTakeFirstOrThrow();
  await audit(tx, admin.id, 'service.save', String(saved.id), details);
  return toTrade(saved, tx.lang);
}

function slugFor(nameEn: string, others: Service[]): string {
  const slug = nameEn
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-');
  if (!slug) throw badField('nameEn', 'latinName');
  if (others.some((other) => isNamed(other, slug))) throw badField('nameEn', 'taken');
  return slug;
}
