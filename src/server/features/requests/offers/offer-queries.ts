import { sql } from 'kysely';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { priceMaterials } from '../../../../contract/rules/shop/price-materials.ts';
import { toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import { notFound } from '../../../platform/refusal.ts';
import { readTariff } from '../../delivery/tariff.ts';
import { materialsReader } from '../../jobs/materials/materials.ts';
import { toProposal } from '../../jobs/materials/proposal.ts';
import { selectCurrentJobs } from '../../jobs/queries.ts';
import { endOf } from '../../jobs/visits/busy-times.ts';
import { clashOf } from '../../jobs/visits/clashes.ts';
import { toVoiceNote, voiceNoteIn } from '../../media/voice-notes.ts';
import { readPortfolioPreviews } from '../../portfolios/queries.ts';
import { distanceFromWorker } from '../../workers/matching.ts';
import { readWorkers } from '../../workers/queries.ts';
import { readWorkerFacts } from '../facts/worker-facts.ts';
import { showQuote } from '../projects/quote-view.ts';
import { readRequest, relationOf } from '../request-rows.ts';
import { offerTime, offerTimeColumns } from './offer-times.ts';

async function readOffers(
  scope: Scope,
  where: { 'offers.id'?: number; 'offers.requestId'?: number; 'offers.workerId'?: string },
): Promise<Offer[]> {
  const hasClash = clashOf({
    ...offerTime,
    endsAt: endOf(offerTime.startsAt, offerTime.minutes),
    requestId: sql.ref('requests.id'),
  });
  const rows = await scope.db
    .selectFrom('offers')
    .innerJoin('requests', 'requests.id', 'offers.requestId')
    .leftJoin(selectCurrentJobs(scope.db).as('job'), (join) =>
      join.onRef('job.offerId', '=', 'offers.id').onRef('job.requestId', '=', 'offers.requestId'),
    )
    .selectAll('offers')
    .select(offerTimeColumns(scope.now))
    .select(['job.paymentMethod', 'requests.startsAt as requestStartsAt', hasClash.as('hasClash')])
    .select(['requests.city', 'requests.districtId'])
    .select(distanceFromWorker(scope.db, sql.ref('offers.workerId'), sql.ref('requests.districtId')).as('distanceKm'))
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
  const tariff = rows[0] && (await readTariff(scope, { state: rows[0].city, districtId: rows[0].districtId }));

  return rows.flatMap((row) => {
    const worker = workers.get(row.workerId);
    if (!worker) return [];
    const proposal = toProposal(show(row.materials), tariff);
    const materialsTotal = toPiastres(priceMaterials(proposal.materials, proposal.delivery).total);
    return {
      ...row,
      worker,
      trackRecord: null,
      ...proposal,
      ...showQuote(row),
      voiceNote: toVoiceNote(scope, row.voiceNote),
      price: toPounds(row.price),
      materialsTotal: toPounds(materialsTotal),
      total: toPounds(row.price + materialsTotal),
      startsAt: (row.startsAt ?? row.requestStartsAt).toISOString(),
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
  const request = await readRequest(scope, requestId, viewer);
  if (!relationOf(request, viewer)) throw notFound();
  if (viewer.role === 'Worker')
    return readOffers(scope, { 'offers.requestId': requestId, 'offers.workerId': viewer.id });
  const offers = await readOffers(scope, { 'offers.requestId': requestId });
  return request.project && request.status === 'pending' ? withTrackRecords(scope, offers) : offers;
}

async function withTrackRecords(scope: Scope, offers: Offer[]): Promise<Offer[]> {
  const workerIds = offers.filter(({ status }) => status === 'pending').map(({ worker }) => worker.id);
  const previewOf = await readPortfolioPreviews(scope, workerIds);
  const factsById = await readWorkerFacts(scope, workerIds);
  return offers.map((offer) => {
    const facts = factsById.get(offer.worker.id);
    return facts ? { ...offer, trackRecord: { portfolio: previewOf(offer.worker.id), facts } } : offer;
  });
}
