import { z } from 'zod';
import { reviewStatuses } from '../../rules/lifecycles/verification.ts';
import { readyHoursNames } from '../../rules/ready-hours.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Signature } from '../media/files.ts';
import { Delivery } from '../notifications/delivery.ts';
import { ByUserId, Instant, Nothing, paged } from '../shapes.ts';
import { datedTableQuery, tradeAndDistrict } from '../table-query.ts';
import { IdUpload } from '../workers/verification.ts';

export const Enrolment = z.object({
  userId: z.string(),
  name: z.string(),
  phone: z.string(),
  profileImage: z.string().nullable().describe('Until the claim, a signed address'),
  serviceId: z.int(),
  areaName: z.string().describe("The district, in the reader's language"),
  state: z
    .enum(['waiting', 'locked', 'numberTaken', 'idTaken', 'claimed'])
    .describe(
      'locked: the tries at the four digits are used up. numberTaken, idTaken: another account has got the number or the ID since',
    ),
  idStatus: z.enum(reviewStatuses),
  invitation: Delivery.nullable().describe('The last one'),
  invitationsLeft: z.int(),
  enrolledBy: z.object({ id: z.string(), name: z.string() }),
  createdAt: Instant,
  expiresAt: Instant.describe('When it is erased, unless it has been claimed'),
  claimedAt: Instant.nullable(),
});
export type Enrolment = z.output<typeof Enrolment>;

export const NewEnrolment = z.object({
  phone: field.phone,
  name: field.name,
  idNumber: field.nationalId,
  face: field.file,
  front: field.file,
  back: field.file,
  serviceId: field.id,
  experience: field.experience,
  districtId: field.id,
  hours: field.oneOf(readyHoursNames),
});
export type NewEnrolment = z.output<typeof NewEnrolment>;

/** The `data` of the refusal `enrolment.exists`. */
export interface EarlierEnrolment {
  userId: string;
  /** It has both this number and this ID, as when a form is sent again after a lost answer. */
  isSameWorker: boolean;
}

export const enrolWorker = endpoint({
  route: 'POST /api/admin/enrolments',
  summary:
    'Enrol a worker, send the ID for review, and invite the number to claim the account. A repeat gets enrolment.exists, with the first one in its data',
  access: 'admin',
  permission: 'ids',
  form: true,
  rate: 'upload',
  body: NewEnrolment,
  reply: Enrolment,
});

export const EnrolmentFilter = datedTableQuery(['name', 'createdAt'], {
  ...tradeAndDistrict,
  show: field.optional(field.oneOf(['unclaimed', 'claimed'])),
  by: field.optional(field.oneOf(['anyone', 'me'])),
  q: field.optional(field.name),
});
export type EnrolmentFilter = z.output<typeof EnrolmentFilter>;

export const listEnrolments = endpoint({
  route: 'GET /api/admin/enrolments',
  summary:
    'Enrolled workers, newest first, by whether they have claimed, by verifier, trade, district and day, and by name or phone',
  access: 'admin',
  permission: 'ids',
  query: EnrolmentFilter,
  reply: paged(Enrolment),
});

export const getEnrolment = endpoint({
  route: 'GET /api/admin/enrolments/{userId}',
  summary: 'One enrolled worker',
  access: 'admin',
  permission: 'ids',
  params: ByUserId,
  reply: Enrolment,
});

export const NumberCorrection = z.object({ phone: field.phone, seen: field.seen });
export type NumberCorrection = z.output<typeof NumberCorrection>;

export const correctEnrolledNumber = endpoint({
  route: 'PUT /api/admin/enrolments/{userId}/phone',
  summary: 'Correct the number of an unclaimed enrolment, and invite the new one',
  access: 'admin',
  permission: 'ids',
  rate: 'post',
  params: ByUserId,
  body: NumberCorrection,
  reply: Enrolment,
});

export const IdCorrection = IdUpload.extend({ name: field.optional(field.name) });
export type IdCorrection = z.output<typeof IdCorrection>;

export const correctEnrolledId = endpoint({
  route: 'POST /api/admin/enrolments/{userId}/id',
  summary: "Correct an unclaimed enrolment's name or ID number, or replace a side of its ID, until that is approved",
  access: 'admin',
  permission: 'ids',
  form: true,
  rate: 'upload',
  params: ByUserId,
  body: IdCorrection,
  reply: Enrolment,
});

export const inviteAgain = endpoint({
  route: 'POST /api/admin/enrolments/{userId}/invitation',
  summary: 'Send the invitation again, which also renews the tries at the four digits',
  access: 'admin',
  permission: 'ids',
  params: ByUserId,
  reply: Enrolment,
});

export const dropEnrolment = endpoint({
  route: 'DELETE /api/admin/enrolments/{userId}',
  summary: 'Erase an unclaimed enrolment, with its pictures and its ID',
  access: 'admin',
  permission: 'ids',
  params: ByUserId,
  reply: Nothing,
});

export const getEnrolledFace = endpoint({
  route: 'GET /api/enrolled-faces/{key}',
  summary: "An unclaimed worker's photo, by the signed address that the enrolment gives",
  access: 'public',
  params: z.object({ key: field.uuid }),
  query: Signature,
  reply: 'image',
});
