import { sql } from 'kysely';
import { priceBasketInPounds } from '../../../contract/rules/basket.ts';
import { toPiastres, toPounds } from '../../../contract/rules/money.ts';
import type { Offer } from '../../../contract/api/requests/offers.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { shippingFeeTo } from '../settings/shop-settings.ts';
import { toVoiceNote, voiceNoteIn } from '../media/voice-notes.ts';
import { readWorkers } from '../workers/queries.ts';
import { clashOf } from './clashes.ts';
import { materialsReader } from './materials.ts';
import { lockRequest } from './moves.ts';
import { readRequestRow, relationOf } from './request-rows.ts';

async function readOffers(
  scope: Scope,
  where: { 'offers.id'?: number; 'offers.requestId'?: number; 'offers.workerId'?: string },
): Promise<Offer[]> {
  const rows = await scope.db
    .selectFrom('offers')
    .innerJoin('requests', 'requests.id', 'offers.requestId')
    .leftJoin('bookings', (join) =>
      join
        .onRef('bookings.offerId', '=', 'offers.id')
        .onRef('bookings.requestId', '=', 'offers.requestId')
        .on('bookings.status', 'in', ['open', 'completed']),
    )
    .selectAll('offers')
    .select(['bookings.paymentMethod', 'requests.city', clashOf(sql.ref('offers.workerId')).as('hasClash')])
    .select(voiceNoteIn('offers.voiceNoteId').as('voiceNote'))
    .where((eb) => eb.and(where))
    .orderBy('offers.id')
    .execute();

  const workers = await readWorkers(
    scope,
    rows.map(({ workerId }) => workerId),
  );
  const show = await materialsReader(
    scope,
    rows.map(({ materials }) => materials),
  );
  const shippingFee = rows[0] ? await shippingFeeTo(scope, rows[0].city) : 0;

  return rows.flatMap((row) => {
    const worker = workers.get(row.workerId);
    if (!worker) return [];
    const materials = show(row.materials);
    const materialsTotal = toPiastres(priceBasketInPounds(materials, toPounds(shippingFee)).total);
    return {
      ...row,
      worker,
      materials,
      voiceNote: toVoiceNote(scope, row.voiceNote),
      price: toPounds(row.price),
      shippingFee: toPounds(shippingFee),
      materialsTotal: toPounds(materialsTotal),
      total: toPounds(row.price + materialsTotal),
      updatedAt: row.updatedAt.toISOString(),
    };
  });
}

export async function readOffer(scope: Scope, id: number): Promise<Offer> {
  const [offer] = await readOffers(scope, { 'offers.id': id });
  if (!offer) throw notFound();
  return offer;
}

export async function listOffers(scope: Scope, viewer: Actor, requestId: number): Promise<Offer[]> {
  if (!relationOf(await readRequestRow(scope, requestId, viewer), viewer)) throw notFound();
  return readOffers(scope, {
    'offers.requestId': requestId,
    ...(viewer.role === 'Worker' && { 'offers.workerId': viewer.id }),
  });
}

/** Locks the offer's request, and reads the offer as it stands under that lock. A worker gets only his own. */
export async function lockOffer(tx: Tx, mover: Actor, id: number) {
  const query = tx.db.selectFrom('offers').selectAll().where('id', '=', id);
  const { requestId, workerId } = await query.executeTakeFirstOrThrow(notFound);
  if (mover.role === 'Worker' && workerId !== mover.id) throw notFound();
  const request = await lockRequest(tx, mover, requestId);
  return { request, offer: await query.executeTakeFirstOrThrow() };
}
