import { sql } from 'kysely';
import type { Service, ServiceForm } from '../../../contract/api/trades/trades.ts';
import { foldName } from '../../../contract/rules/input.ts';
import { toPiastres } from '../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, notFound, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { sitePictures } from '../media/site-pictures.ts';
import { isNamed, listTrades, toTrade } from './queries.ts';

type Change = Omit<ServiceForm, 'image'> & { pictureKey: string | undefined };

/** Changes a trade or, without `id`, adds one. Its slug never changes, since links contain it. */
export async function saveTrade(tx: Tx, admin: Actor, id: number | undefined, change: Change): Promise<Service> {
  const { pictureKey, ...details } = change;
  // Saves run one at a time, so that two trades cannot take the same name.
  await sql`select pg_advisory_xact_lock(hashtext('trades'))`.execute(tx.db);
  const others = (await listTrades(tx)).filter((trade) => trade.id !== id);
  for (const name of ['nameAr', 'nameEn'] as const) {
    if (foldName(details[name]) === '') throw badField(name, 'invalid');
    if (others.some((other) => isNamed(other, details[name]))) throw badField(name, 'taken');
  }
  if (details.isListed === false && !others.some(({ isListed }) => isListed)) throw new Refusal('service.lastListed');

  const columns = { ...change, inspectionFee: toPiastres(details.inspectionFee) };
  if (id !== undefined) {
    const old = tx.db.selectFrom('services').select('pictureKey').where('id', '=', id);
    const replaced = (await old.executeTakeFirstOrThrow(notFound)).pictureKey;
    if (pictureKey) await sitePictures.discard(tx, [replaced]);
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
