// The stages of a booked project.
import { z } from 'zod';
import { parties } from '../../rules/lifecycles/job.ts';
import { stageStatuses } from '../../rules/lifecycles/stage.ts';
import { Photo } from '../media/files.ts';
import { VoiceNote } from '../media/voice.ts';
import { Instant } from '../shapes.ts';
import { QuotedStage } from './quotes.ts';

export const Stage = QuotedStage.extend({
  id: z.int(),
  status: z.enum(stageStatuses),
  photos: z.array(Photo).describe('From each time that it was delivered'),
  deliveredAt: Instant.nullable(),
  dueAt: Instant.nullable().describe("When the customer's silence accepts it. Null while a case is open"),
  acceptedAt: Instant.nullable(),
  missing: z
    .object({ reason: z.string().nullable(), voiceNote: VoiceNote.nullable() })
    .nullable()
    .describe('What the customer last said was missing, until it is accepted'),
});
export type Stage = z.output<typeof Stage>;

export const Staging = z
  .object({
    count: z.int(),
    acceptedCount: z.int(),
    deliveredCount: z.int().describe("Those that wait for the customer's answer"),
    sentBackCount: z
      .int()
      .describe('Those in which the customer found something missing, until they are delivered again'),
    wasDelivered: z.boolean().describe('Some stage has been delivered, whatever the answer was'),
    extraDays: z.int().describe('The working days that approved extras have added'),
    currentTitle: z.string().nullable().describe('Of the first that is neither accepted nor dropped'),
    earned: z.number().describe('Accepted stages and approved extras: the price if the work stopped now'),
    stopAskedBy: z.enum(parties).nullable(),
    isStopped: z.boolean().describe('It was completed without some of its stages'),
    endsAt: Instant.describe('The end of its last working day'),
  })
  .describe('How far a job with stages has come');
export type Staging = z.output<typeof Staging>;
