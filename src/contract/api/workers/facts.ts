import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';

/** Null when there is nothing behind it. */
const Share = z.object({ count: z.int(), total: z.int() }).nullable();

export const WorkerFacts = z.object({
  arrivedOnTime: Share.describe(
    `Of the ended jobs whose arrival is known, those where the door code was entered within ${limits.onTimeMinutes} minutes of the agreed time`,
  ),
  keptToPrice: Share.describe('Of the completed jobs that had a price for the work, those with no labour added to it'),
  hiredAgain: Share.describe(
    'Of the customers with a completed job, those who chose the worker again. Null until one has',
  ),
});
export type WorkerFacts = z.output<typeof WorkerFacts>;

export const TagCounts = z.object({ onTime: z.int(), keptPrice: z.int(), leftClean: z.int() });
export type TagCounts = z.output<typeof TagCounts>;

export const getWorkerFacts = endpoint({
  route: 'GET /api/workers/{id}/facts',
  summary: "What an approved worker's jobs show, and how many ratings carry each tag",
  access: 'public',
  params: z.object({ id: field.uuid }),
  reply: z.object({ facts: WorkerFacts, tags: TagCounts }),
});
