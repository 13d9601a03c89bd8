import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Photo } from '../media/files.ts';
import { VoiceNote } from '../media/voice.ts';
import { ById, Instant, paged } from '../shapes.ts';
import { queueQuery, tradeAndDistrict } from '../table-query.ts';

const origins = ['customer', 'worker', 'cancelAfterFinish', 'silence', 'warranty'] as const;
export type CaseOrigin = (typeof origins)[number];

const outcomes = ['complete', 'cancel', 'dismiss'] as const;
export type CaseOutcome = (typeof outcomes)[number] | 'suspension';

/** What was said in opening a case. Only a warranty claim has more than words. */
export const Complaint = z.object({
  reason: z.string().nullable(),
  voiceNote: VoiceNote.nullable(),
  photo: Photo.nullable(),
});
export type Complaint = z.output<typeof Complaint>;

export const Case = Complaint.extend({
  id: z.int(),
  requestId: z.int(),
  jobId: z.int(),
  serviceId: z.int(),
  areaName: z.string().describe("The job's district, or else the area that was typed"),
  customerName: z.string(),
  workerId: z.string().describe("Its own job's worker, whoever has the request now"),
  workerName: z.string(),
  origin: z.enum(origins),
  disputedAmount: z
    .number()
    .nullable()
    .describe('For a case about a disputed record of money, which does not hold up its job'),
  isAboutReturn: z.boolean().describe('The disputed record is of money that went back to the customer'),
  openedAt: Instant,
  outcome: z
    .enum([...outcomes, 'suspension'])
    .nullable()
    .describe('`suspension`: the job ended because one side was suspended'),
  note: z.string().nullable(),
  closedAt: Instant.nullable(),
});
export type Case = z.output<typeof Case>;

export const CaseFilter = queueQuery(['openedAt', 'customer', 'worker'], {
  ...tradeAndDistrict,
  q: field.optional(field.searchText).describe("Its request's number, or part of either side's name or phone"),
});
export type CaseFilter = z.output<typeof CaseFilter>;

export const listCases = endpoint({
  route: 'GET /api/admin/cases',
  summary: 'Problem cases: the open ones, oldest first, or the closed ones, newest first',
  access: 'admin',
  permission: 'requests',
  query: CaseFilter,
  reply: paged(Case),
});

export const getCase = endpoint({
  route: 'GET /api/admin/cases/{id}',
  summary: 'A problem case',
  access: 'admin',
  permission: 'requests',
  params: ById,
  reply: Case,
});

export const Ruling = z.object({
  outcome: field.oneOf(outcomes).describe('A case about a disputed record can only be dismissed'),
  note: field.text,
  acceptedStageIds: field
    .optional(field.list(field.id, limits.stages))
    .describe('With `cancel`, which stops a project: further stages that count as accepted'),
  amount: field.optional(field.total).describe('For a disputed record: what was really paid. It counts as confirmed'),
});
export type Ruling = z.output<typeof Ruling>;

export const resolveCase = endpoint({
  route: 'POST /api/admin/cases/{id}/resolve',
  summary: "Complete the job, cancel it, or dismiss the case and resume the job's deadlines. Both parties get the note",
  access: 'admin',
  permission: 'requests',
  params: ById,
  body: Ruling,
  reply: Case,
});
