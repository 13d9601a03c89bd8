import { toPiastres } from '../../../contract/rules/money.ts';
import type { RequestForm } from '../../../contract/api/requests/requests.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { findTrade } from '../trades/queries.ts';
import { claimVoiceNote } from '../media/voice-notes.ts';
import { findApprovedWorker } from '../workers/queries.ts';
import { readSlot } from './schedule.ts';
import { addressOrOwn } from './street-address.ts';

/** Checks the form against the store, and gives a request's columns. An edit may keep a trade that has since been hidden. */
export async function readRequestForm(
  tx: Tx,
  customer: Actor,
  form: RequestForm,
  { namedWorkerId, serviceId }: { namedWorkerId: string | null; serviceId?: number },
) {
  const service = await findTrade(tx, form.serviceName, serviceId);
  const columns = {
    serviceId: service.id,
    userName: form.userName,
    phone: form.phone,
    city: form.city,
    area: form.area,
    address: form.address ?? null,
    price: toPiastres(form.price),
    // The label is shown to workers, so it is kept only when it is true.
    isInspection: form.isInspection === true && form.price === service.inspectionFee,
    minRating: form.minRating,
    maxRating: form.maxRating,
    startsAt: readSlot(form),
    description: form.description ?? '',
    voiceNoteId: await claimVoiceNote(tx, customer.id, form.voiceNoteId),
    notes: form.notes ?? null,
    paymentMethod: form.paymentMethod ?? null,
    namedWorkerId,
  };
  if (!namedWorkerId) return columns;

  // His yes books a direct request at once, so it must already hold all that a booking needs.
  const worker = await findApprovedWorker(tx, namedWorkerId);
  if (!worker) throw badField('workerId', 'worker');
  if (!worker.serviceIds.includes(service.id)) throw badField('serviceName', 'workerLacksService');
  if (!form.paymentMethod) throw badField('paymentMethod', 'required');
  return { ...columns, address: await addressOrOwn(tx, customer, form.address) };
}
