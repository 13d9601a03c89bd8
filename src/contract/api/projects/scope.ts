// A project while it is open: its size, and its inspections.
import { z } from 'zod';
import { heightRange, sideRange } from '../../rules/calculators/measurements.ts';
import { progressSteps } from '../../rules/lifecycles/job.ts';
import { limits } from '../../rules/limits.ts';
import { roomKinds } from '../../rules/projects/scope.ts';
import * as field from '../fields.ts';
import { Instant } from '../shapes.ts';

const METRES = 'متر|م|m';
const side = field.measure(sideRange.least, sideRange.most, METRES);
const openings = field.optional(field.wholeNumber(0, limits.roomOpenings));

const NewRoom = z.object({
  kind: field.optional(field.oneOf(roomKinds)),
  length: side,
  width: side,
  height: field.measure(heightRange.least, heightRange.most, METRES),
  doors: openings,
  windows: openings,
});

export const ScopeFields = z.object({
  floorArea: field
    .clearable(field.measure(1, limits.floorArea, field.amountUnits))
    .describe("A project's, in square metres. An edit that leaves it out keeps it"),
  rooms: field
    .optional(field.list(NewRoom, limits.projectRooms))
    .describe("A project's, in metres. An edit that leaves them out keeps them"),
});
export type ScopeFields = z.output<typeof ScopeFields>;

export const ProjectScope = z.object({
  floorArea: z.number().nullable(),
  rooms: z.array(
    z.object({
      kind: z.enum(roomKinds),
      length: z.number(),
      width: z.number(),
      height: z.number(),
      doors: z.int(),
      windows: z.int(),
    }),
  ),
});

export const Inspection = z
  .object({
    requestId: z.int(),
    workerId: z.string(),
    workerName: z.string(),
    status: z.enum(['waitingForExecution', 'completed']),
    progress: z.enum(progressSteps),
    startsAt: Instant,
    fee: z.number(),
  })
  .describe('A request of its own, through which its job is moved, paid and rated');
export type Inspection = z.output<typeof Inspection>;
