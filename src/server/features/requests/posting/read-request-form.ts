import type { RequestForm } from '../../../../contract/api/requests/requests.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import type { ProjectScope } from '../../../../contract/rules/projects/scope.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { readSlot } from '../../jobs/visits/slots.ts';
import { claimVoiceNote } from '../../media/voice-notes.ts';
import { findTrade } from '../../trades/queries.ts';
import { findApprovedWorker } from '../../workers/queries.ts';
import type { RequestRow } from '../request-rows.ts';
import { addressOrOwn } from '../street-address.ts';
import { type Place, readArea, readPin } from './read-place.ts';

/**
 * Checks the form against the store, and gives a request's columns. An edit passes the request as it is `stored`, and
 * a repost only its `earlierPlace`.
 */
export async function readRequestForm(
  tx: Tx,
  customer: Actor,
  form: RequestForm,
  { stored, earlierPlace = stored }: { stored?: RequestRow; earlierPlace?: Place },
) {
  // An edit may keep a trade that has since been hidden.
  const trade = await findTrade(tx, form.serviceName, stored?.serviceId);
  const project = readScope(form, stored);
  if (!project && form.price === undefined) throw badField('price', 'required');
  const price = toPiastres(form.price ?? 0);
  // It may also keep the inspection fee that the request was posted at.
  const keepsFee = stored?.isInspection === true && stored.serviceId === trade.id && stored.price === price;
  const namedWorkerId = stored ? stored.namedWorkerId : (form.workerId ?? null);

  const columns = {
    serviceId: trade.id,
    userName: form.userName,
    phone: form.phone,
    ...(await readArea(tx, form, earlierPlace)),
    address: form.address ?? null,
    price,
    // Workers see this as a label, so it is kept only when the price is the inspection fee.
    isInspection: !project && form.isInspection === true && (form.price === trade.inspectionFee || keepsFee),
    project,
    minRating: form.minRating,
    maxRating: form.maxRating,
    startsAt: readSlot(form),
    description: form.description ?? '',
    voiceNoteId: await claimVoiceNote(tx, customer.id, form.voiceNoteId),
    notes: form.notes ?? null,
    paymentMethod: form.paymentMethod ?? stored?.paymentMethod ?? null,
    namedWorkerId,
  };
  if (namedWorkerId) {
    // The worker's yes books a direct request at once, so it must already hold all that a job needs.
    const worker = await findApprovedWorker(tx, namedWorkerId);
    if (!worker) throw badField('workerId', 'worker');
    if (!worker.takesJobs) throw new Refusal('worker.takesNoJobs');
    if (!worker.serviceIds.includes(trade.id)) throw badField('serviceName', 'workerLacksService');
    if (!form.paymentMethod) throw badField('paymentMethod', 'required');
    columns.address = await addressOrOwn(tx, customer, columns.city, form.address);
  }
  return { ...columns, ...(await readPin(tx, form, columns, earlierPlace)) };
}

/** Whether a request is a project is settled when it is posted. An edit keeps what it leaves out. */
function readScope(form: RequestForm, stored: RequestRow | undefined): ProjectScope | null {
  if (!(stored ? stored.project : form.isProject)) return null;
  const kept = stored?.project ?? { floorArea: null, rooms: [] };
  const rooms = form.rooms?.map(({ kind = 'other', doors = 0, windows = 0, ...sides }) => ({
    kind,
    ...sides,
    doors,
    windows,
  }));
  return { floorArea: form.floorArea === undefined ? kept.floorArea : form.floorArea, rooms: rooms ?? kept.rooms };
}
