// The endpoints behind the lifecycles of a request and its job. Each answers with the request as it then stands.
import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { ratingTags } from '../../rules/reputation.ts';
import { type UserAccess, endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Nothing } from '../shapes.ts';
import { ServiceRequest } from './requests.ts';

function move<const Path extends string, const A extends UserAccess, Shape extends z.ZodRawShape>(
  path: Path,
  access: A,
  summary: string,
  body: Shape,
) {
  return endpoint({
    route: `POST /api/requests/{id}/${path}` as const,
    summary,
    access,
    rate: 'post',
    params: ById,
    body: z.object(body),
    reply: ServiceRequest,
  });
}

const reason = { reason: field.text };

export const confirm = move(
  'confirm',
  'approvedWorker',
  'Accept a lower price, a direct request, an urgent call or an assignment. With price or termsVersion, only if that is still what the customer asks',
  {
    price: field.optional(field.price),
    termsVersion: field.optional(field.id),
    assignmentId: field.optional(field.id).describe('The assignment that you saw, if you are answering one'),
    warrantyDays: field.optional(field.wholeNumber(0, limits.warrantyDays)).describe('For a direct request'),
    etaMinutes: field
      .optional(field.wholeNumber(1, limits.etaMinutes))
      .describe('For work that is wanted now: how soon you will be there. Without it, the distance decides'),
  },
);

export const decline = endpoint({
  route: 'POST /api/requests/{id}/decline',
  summary:
    'Reject a lower price, a direct request or an assignment, pass an urgent call, or hide an open request. With lowerPrice, only that price',
  access: 'approvedWorker',
  params: ById,
  body: z.object({ lowerPrice: field.optional(field.price) }),
  reply: Nothing,
});

export const openToAll = move(
  'open-to-all',
  'customer',
  'Show a direct request, or a menu request that has lost its worker, to every matching worker',
  {},
);
export const takeBack = move(
  'take-back',
  'customer',
  'Take back a lower price that the worker has not yet accepted',
  {},
);
export const giveUp = move('give-up', 'approvedWorker', 'Give up a booked job', reason);

export const proposeDate = move('propose-date', 'party', 'Ask to move the date', {
  serviceDate: field.day,
  preferredTime: field.time,
});

export const answerDate = move(
  'answer-date',
  'party',
  'Agree to the proposed date, or keep the old one. With startsAt, only if that is still the proposal',
  { agree: z.boolean(), startsAt: field.optional(z.iso.datetime()) },
);

export const setOff = move('on-the-way', 'approvedWorker', 'Say that you are on the way', {
  etaMinutes: field.optional(field.wholeNumber(1, limits.etaMinutes)).describe('How soon you will be there'),
});

export const arrive = move('arrived', 'approvedWorker', 'Say that you have arrived', {
  doorCode: field.optional(field.doorCode).describe('From the customer. After five wrong ones, leave it out'),
});

export const sayRunningLate = move(
  'running-late',
  'approvedWorker',
  'Say that you will be late, and when you will arrive',
  { arrivesAt: field.instant },
);
export const sayNobodyHome = move('nobody-home', 'approvedWorker', 'Say that nobody opens the door', {});
export const sayWorkerLate = move('worker-late', 'customer', 'Say that the worker is late', {});
export const sayWorkerAbsent = move('worker-absent', 'customer', 'Say that the worker did not come', {});

export const finish = move('finished', 'approvedWorker', 'Say that the work is finished', {});

export const denyFinish = move('not-finished', 'customer', 'Answer that the work is not finished', {
  reason: field.optional(field.text),
});

export const complete = move('complete', 'customer', 'Complete the job', {});
export const cancel = move(
  'cancel',
  'customer',
  'Cancel. Once the worker has said "finished", this opens a case',
  reason,
);
export const report = move('report', 'party', "Report a problem, which pauses the job's deadlines", reason);

export const claimWarranty = move(
  'claim',
  'customer',
  'Open a claim under the warranty, which reaches the worker and the admin',
  { reason: field.optional(field.text), voiceNoteId: field.optional(field.id), photoId: field.optional(field.id) },
);

export const repost = move(
  'repost',
  'customer',
  'Post an expired request again, for tomorrow at the same time. An urgent one calls again now. Answers with the new request',
  { expectedFee: field.optional(field.price).describe('For an urgent call: the fee that you saw, if not its own') },
);

export const rate = move('rating', 'customer', 'Rate a completed job, once', {
  rating: field.stars,
  comment: field.optional(field.text),
  tags: field.optional(field.list(field.oneOf(ratingTags), ratingTags.length)),
  photoIds: field
    .optional(field.list(field.id, limits.photosPerRating))
    .describe('Your own uploads, from POST /api/requests/photos. They become public'),
});
