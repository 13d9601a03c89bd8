// The moves that only a project has. Each answers with its request.
import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ServiceRequest } from '../requests/requests.ts';
import { ById } from '../shapes.ts';

const move = { rate: 'post', params: ById, body: z.object({}), reply: ServiceRequest } as const;

export const inviteWorker = endpoint({
  ...move,
  route: 'POST /api/requests/{id}/invitations',
  summary: 'Ask a worker of its trade to inspect or quote for your open project, wherever that worker is',
  access: 'customer',
  body: z.object({ workerId: field.uuid }),
});

export const deliverStage = endpoint({
  ...move,
  route: 'POST /api/stages/{id}/deliver',
  summary: 'Say that a stage is done, on any day. The customer has 7 days to answer',
  access: 'approvedWorker',
  idempotent: true,
  body: z.object({ photoIds: field.optional(field.list(field.id, limits.photosPerRequest)) }),
});

export const acceptStage = endpoint({
  ...move,
  route: 'POST /api/stages/{id}/accept',
  summary: 'Accept a delivered stage, which makes its amount due. Accepting the last one completes the job',
  access: 'customer',
  idempotent: true,
});

export const Missing = z
  .object({ reason: field.optional(field.text), voiceNoteId: field.optional(field.id) })
  .check(field.textOrVoice('reason', 'required'));
export type Missing = z.output<typeof Missing>;

export const sayMissing = endpoint({
  ...move,
  route: 'POST /api/stages/{id}/missing',
  summary: 'Say what a delivered stage lacks. The worker then delivers it again',
  access: 'customer',
  idempotent: true,
  body: Missing,
});

export const Stopping = z.object({
  reason: field.optional(field.text),
  expectedTotal: field.optional(field.total).describe('The `earned` that you saw'),
});
export type Stopping = z.output<typeof Stopping>;

export const stopProject = endpoint({
  ...move,
  route: 'POST /api/requests/{id}/stop',
  summary:
    'Ask to stop a project midway, or agree if the other side has asked. It then completes at its accepted stages and approved extras, or is cancelled if it has none',
  access: 'party',
  idempotent: true,
  body: Stopping,
});

export const goOn = endpoint({
  ...move,
  route: 'POST /api/requests/{id}/go-on',
  summary: 'Refuse to stop a project, or take back your own asking',
  access: 'party',
});
