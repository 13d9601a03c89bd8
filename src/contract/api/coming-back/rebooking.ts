import { z } from 'zod';
import { paymentMethods } from '../../rules/money.ts';
import { endpoint } from '../endpoint.ts';
import { ProjectScope } from '../projects/scope.ts';
import { ById } from '../shapes.ts';
import { Worker } from '../workers/workers.ts';
import { DoneWork, HomeAddress } from './work.ts';

const WorkerObstacle = z.enum(['closed', 'blocked', 'takesNoJobs', 'droppedTrade', 'outOfReach', 'offMenu']);
export type WorkerObstacle = z.output<typeof WorkerObstacle>;

export const Rebooking = z.object({
  work: DoneWork,
  lastDoneOn: z.iso.date().describe('Later than `work.doneOn` if the same work has been done at this home since'),
  worker: Worker,
  workerObstacle: WorkerObstacle.nullable().describe(
    'Why the worker cannot be booked as before. With `outOfReach` or `offMenu`, a direct request still reaches the worker',
  ),
  isTradeListed: z.boolean(),
  unlistedItemIds: z.array(z.int()).describe('The items that the menu no longer has'),
  address: HomeAddress.describe("The home's saved address as it is now, or else the job's own"),
  userName: z.string(),
  phone: z.string(),
  paymentMethod: z.enum(paymentMethods),
  notes: z.string().nullable(),
  project: ProjectScope.nullable().describe('The size of a project, which is posted again as one'),
  price: z
    .number()
    .nullable()
    .describe(
      "The labour that was agreed, without extras. Null for a project, which is quoted afresh, and for an inspection or an urgent call, to which today's fee applies",
    ),
  openRequestId: z.int().nullable().describe('An open request of yours for the same trade at the same home'),
});
export type Rebooking = z.output<typeof Rebooking>;

export const getRebooking = endpoint({
  route: 'GET /api/requests/{id}/again',
  summary: 'What fills in a new booking or request like a completed job of yours, and what has changed since',
  access: 'customer',
  params: ById,
  reply: Rebooking,
});
