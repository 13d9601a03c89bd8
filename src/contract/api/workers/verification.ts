import { z } from 'zod';
import { langs } from '../../rules/lang.ts';
import { idSides, reviewStatuses } from '../../rules/lifecycles/verification.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ByUserId, CityCode, Instant, paged } from '../shapes.ts';
import { datedTableQuery, tradeAndDistrict } from '../table-query.ts';
import { Reach } from './workers.ts';

const Status = z.enum(['unsubmitted', ...reviewStatuses]);
const Side = z.object({ status: z.enum(reviewStatuses), reasonRejection: z.string().nullable(), url: z.string() });

const Face = z.object({
  status: z.enum(reviewStatuses),
  version: z.int().describe('Rises with each new photo'),
  reasonRejection: z.string().nullable(),
  url: z.string().nullable().describe('Null once it is rejected, and while an enrolment holds it'),
  sentAt: Instant,
});

export const Verification = z.object({
  isVendorApproved: z.boolean(),
  reasonRejection: z.string().nullable(),
  status: Status,
  version: z.int().describe('Rises with each upload, and with a change of name under review'),
  idNumber: z.string().nullable(),
  front: Side.nullable(),
  back: Side.nullable(),
  face: Face.nullable().describe('The latest face photo'),
  profileImage: z.string().nullable().describe('The photo that customers see'),
  hasPassedFaceCheck: z.boolean().describe('Then a new photo is shown only once staff approve it'),
});
export type Verification = z.output<typeof Verification>;

export const getOwnVerification = endpoint({
  route: 'GET /api/Account/ids',
  summary: 'The status of your account, each side of your ID, and your face photo',
  access: 'anyWorker',
  reply: Verification,
});

export const IdUpload = z.object({
  idNumber: field.optional(field.nationalId),
  front: field.file.optional(),
  back: field.file.optional(),
  face: field.file.optional().describe('It may also come alone, before or after approval'),
  seen: field.seen,
});
export type IdUpload = z.output<typeof IdUpload>;

export const uploadId = endpoint({
  route: 'POST /api/Account/ids',
  summary:
    'Send your ID for review: everything the first time, and after a rejection the rejected sides. A number alone corrects one that awaits review',
  access: 'anyWorker',
  form: true,
  rate: 'upload',
  body: IdUpload,
  reply: Verification,
});

export const Applicant = z.object({
  userId: z.string(),
  name: z.string(),
  phone: z.string(),
  lang: z.enum(langs),
  serviceId: z.int(),
  experience: z.int(),
  city: CityCode,
  area: z.string(),
  areaName: z.string().describe('The home district, or else the area that was typed'),
  status: Status,
  submittedAt: Instant.nullable().describe('In the queue of face photos, when the photo was sent'),
});
export type Applicant = z.output<typeof Applicant>;

export const ApplicantFilter = datedTableQuery(['submittedAt', 'name', 'experience'], {
  ...tradeAndDistrict,
  status: field
    .optional(field.oneOf([...Status.options, 'newFace']))
    .describe('`newFace` gives approved workers whose face photo waits'),
  q: field.optional(field.name),
});
export type ApplicantFilter = z.output<typeof ApplicantFilter>;

export const listApplicants = endpoint({
  route: 'GET /api/admin/workers',
  summary: 'The review queue, by status (default pending, oldest first), and by name or phone',
  access: 'admin',
  permission: 'ids',
  query: ApplicantFilter,
  reply: paged(Applicant),
});

export const Application = Applicant.extend({
  ...Verification.shape,
  isIdNumberTaken: z.boolean(),
  isUnclaimed: z.boolean().describe('A verifier enrolled the worker, who has not claimed the account yet'),
  reach: Reach.nullable(),
});
export type Application = z.output<typeof Application>;

export const getApplication = endpoint({
  route: 'GET /api/admin/workers/{userId}',
  summary: "A worker's ID, for review",
  access: 'admin',
  permission: 'ids',
  params: ByUserId,
  reply: Application,
});

export const Verdict = z.object({
  side: field.optional(field.oneOf([...idSides, 'both'])),
  version: field.optional(field.id),
});
export type Verdict = z.output<typeof Verdict>;

export const approveWorker = endpoint({
  route: 'POST /api/admin/workers/{userId}/approve',
  summary:
    'Approve one side of an ID, or both. With version, only if the worker has uploaded nothing since that version',
  access: 'admin',
  permission: 'ids',
  params: ByUserId,
  body: Verdict.extend({
    faceVersion: field
      .optional(field.id)
      .describe('Also approves that face photo. Without it, the photo stays unchecked'),
  }),
  reply: Application,
});

export const rejectWorker = endpoint({
  route: 'POST /api/admin/workers/{userId}/reject',
  summary: 'Reject one side of an ID, or both',
  access: 'admin',
  permission: 'ids',
  params: ByUserId,
  body: Verdict.extend({ reason: field.text, approvesOtherSide: field.optional(z.boolean()) }),
  reply: Application,
});

export const approveFace = endpoint({
  route: 'POST /api/admin/workers/{userId}/face/approve',
  summary: "Confirm that an approved worker's face photo matches the ID",
  access: 'admin',
  permission: 'ids',
  params: ByUserId,
  body: z.object({ version: field.id }),
  reply: Application,
});

export const rejectFace = endpoint({
  route: 'POST /api/admin/workers/{userId}/face/reject',
  summary: "Delete a face photo that waits for review, and tell the worker why. The account's status does not change",
  access: 'admin',
  permission: 'ids',
  params: ByUserId,
  body: z.object({ version: field.id, reason: field.text }),
  reply: Application,
});
