import { z } from 'zod';
import { relations } from '../../rules/lifecycles/lifecycle.ts';
import { Instant } from '../shapes.ts';

/** The staff's search for a worker, which is not for the other workers to see. */
export const dispatchEvents = [
  'widened',
  'assigned',
  'agreedByPhone',
  'assignmentDeclined',
  'assignmentWithdrawn',
  'assignmentLapsed',
] as const;

/** Kinds are stored, so one that has been released is never removed or renamed. */
const eventKinds = [
  'posted',
  'booked',
  'priceAsked',
  'priceConfirmed',
  'priceDeclined',
  'priceLapsed',
  'takenBack',
  'gaveUp',
  'workerRemoved',
  'workerChanged',
  'dateMoved',
  'onTheWay',
  'heldUp',
  'runningLate',
  'nobodyHome',
  'workerLate',
  'workerAbsent',
  'wrongCodes',
  'arrived',
  'arrivedWithCode',
  'finished',
  'notFinished',
  'completed',
  'cancelled',
  'expired',
  'caseOpened',
  'claimed',
  'caseClosed',
  'extraApproved',
  'extraDeclined',
  'dateKept',
  'calledBack',
  ...dispatchEvents,
  'reassigned',
  'dateAsked',
  'inspectionBooked',
  'inspectionDropped',
  'stageDelivered',
  'stageAccepted',
  'stageMissing',
  'stopAsked',
  'stopDropped',
  'stopped',
] as const;
export type EventKind = (typeof eventKinds)[number];

export const TimelineEvent = z.object({
  id: z.int(),
  kind: z.enum(eventKinds),
  mover: z.enum([...relations, 'clock']).describe('`clock` is the system: a deadline passed, or an account closed'),
  clerkName: z.string().nullable().describe('The member of staff who made the move, if one did'),
  note: z.string().nullable(),
  at: Instant,
});
export type TimelineEvent = z.output<typeof TimelineEvent>;
