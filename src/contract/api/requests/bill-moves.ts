// Extras and payments on a booked job. Each move answers with its request.
import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { MaterialsChoice, WantedMaterials } from '../jobs/materials.ts';
import { NewLines } from '../projects/quotes.ts';
import { ById } from '../shapes.ts';
import { ServiceRequest } from './requests.ts';

const move = { rate: 'post', params: ById, body: z.object({}), reply: ServiceRequest } as const;

export const NewExtra = z
  .object({
    reason: field.optional(field.text),
    voiceNoteId: field.optional(field.id),
    amount: field
      .optional(z.preprocess((value: number | string) => (value === 0 ? undefined : value), field.price.optional()))
      .describe('For labour. It may be 0 or left out when there are materials, lines or days'),
    items: NewLines.describe('Their sum is the amount'),
    days: field
      .optional(field.wholeNumber(0, limits.extraDays))
      .describe("Only for a job with stages: working days to add after its last, on the worker's next free days"),
    photoId: field.optional(field.id),
    materials: WantedMaterials,
  })
  .check(field.textOrVoice('reason', 'required'));
export type NewExtra = z.output<typeof NewExtra>;

export const askExtra = endpoint({
  ...move,
  route: 'POST /api/requests/{id}/extras',
  summary: 'Ask for more work or materials. Nothing changes until the customer approves',
  access: 'approvedWorker',
  idempotent: true,
  body: NewExtra,
});

export const approveExtra = endpoint({
  ...move,
  route: 'POST /api/extras/{id}/approve',
  summary: "Add an extra to the job's price, and order the materials that you choose",
  access: 'customer',
  idempotent: true,
  body: MaterialsChoice,
});

export const declineExtra = endpoint({
  ...move,
  route: 'POST /api/extras/{id}/decline',
  summary: 'Say no to an extra',
  access: 'customer',
});

export const withdrawExtra = endpoint({
  ...move,
  route: 'POST /api/extras/{id}/withdraw',
  summary: 'Take back an extra that the customer has not answered',
  access: 'approvedWorker',
});

export const NewPayment = z.object({
  amount: field.payment,
  method: field.optional(field.paymentMethod).describe("The job's, unless given"),
});
export type NewPayment = z.output<typeof NewPayment>;

export const recordPayment = endpoint({
  ...move,
  route: 'POST /api/requests/{id}/payments',
  summary:
    'Record money that went to the worker, for the other side to confirm. Before the worker arrives, it is a deposit',
  access: 'party',
  idempotent: true,
  body: NewPayment,
});

const answer = { ...move, access: 'party' } as const;

export const confirmPayment = endpoint({
  ...answer,
  route: 'POST /api/job-payments/{id}/confirm',
  summary: 'Confirm a payment that the other side recorded',
  idempotent: true,
  body: z.object({
    sameAs: field.optional(field.id).describe('A record of your own for the same money. The two then count once'),
  }),
});
export const disputePayment = endpoint({
  ...answer,
  route: 'POST /api/job-payments/{id}/dispute',
  summary: 'Say that it is wrong, which opens a case for an admin',
});
export const withdrawPayment = endpoint({
  ...answer,
  route: 'POST /api/job-payments/{id}/withdraw',
  summary: 'Take back a record of your own that has not been answered',
});
export const reversePayment = endpoint({
  ...answer,
  route: 'POST /api/job-payments/{id}/reverse',
  summary: 'Ask to undo a confirmed record, or agree if the other side has asked. It is undone once both have',
});
export const keepPayment = endpoint({
  ...answer,
  route: 'POST /api/job-payments/{id}/keep',
  summary: 'Refuse to undo a confirmed record, or take back your own asking',
});
export const returnPayment = endpoint({
  ...answer,
  route: 'POST /api/job-payments/{id}/return',
  summary:
    'Record that a payment went back to the customer, after its job ended unfinished or was stopped below what had been paid. The other side answers it like a payment',
  idempotent: true,
  body: NewPayment,
});
