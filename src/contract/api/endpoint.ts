import type { z } from 'zod';
import { limits } from '../rules/limits.ts';
import type { Permission } from '../rules/staff.ts';

export type Role = 'Customer' | 'Worker' | 'Admin';

/** What decides which calls a user may make: the role, and for a worker whether the ID has been approved. */
export type AccessLevel = 'guest' | 'customer' | 'unapprovedWorker' | 'approvedWorker' | 'admin';

export const accessRules = {
  public: ['guest', 'customer', 'unapprovedWorker', 'approvedWorker', 'admin'],
  loggedIn: ['customer', 'unapprovedWorker', 'approvedWorker', 'admin'],
  /** Anyone with an account, apart from staff. */
  member: ['customer', 'unapprovedWorker', 'approvedWorker'],
  customer: ['customer'],
  anyWorker: ['unapprovedWorker', 'approvedWorker'],
  approvedWorker: ['approvedWorker'],
  party: ['customer', 'approvedWorker'],
  buyer: ['customer', 'approvedWorker'],
  partyOrAdmin: ['customer', 'approvedWorker', 'admin'],
  admin: ['admin'],
} as const satisfies Record<string, AccessLevel[]>;

export type Access = keyof typeof accessRules;

export const fileTypes = {
  image: 'image/webp',
  icon: 'image/png',
  preview: 'image/jpeg',
  archive: 'application/zip',
  audio: 'audio/*',
  manifest: 'application/manifest+json',
  workbook: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};
export type FileKind = keyof typeof fileTypes;

/** Each kind of uploaded file, with its size limit and the refusal for one that is over it. */
export const uploads = {
  photo: { bytes: limits.photoBytes, refusal: 'photo.tooLarge' },
  voice: { bytes: limits.voiceBytes, refusal: 'voice.tooLarge' },
  catalogue: { bytes: limits.catalogueBytes, refusal: 'import.tooLarge' },
} as const;

/** Which per-account rate limit a call counts against. */
export type Rate = 'post' | 'upload' | 'export' | 'message' | 'connect';

export interface Endpoint {
  route: `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /api/${string}`;
  summary: string;
  access: Access;
  /** What a member of staff needs. It asks nothing of the others whom `access` admits. */
  permission?: Permission;
  /** Staff whom strict security requires to set up TOTP may call it before they have. */
  isOpenBeforeTotp?: true;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodObject;
  /** A body that is not an object counts as none. For a route that was released with no body, and so took any. */
  ignoresUnreadableBody?: true;
  /** The body may also come as a multipart form. Only such a body can hold files. */
  form?: true;
  /** The kind of file that it takes, which sets the size limit. The default is a photo. */
  upload?: keyof typeof uploads;
  /** Honours an `Idempotency-Key` header. */
  idempotent?: true;
  rate?: Rate;
  /** The schema of the envelope's `data`, or the kind of file that the answer is. */
  reply: z.ZodType | FileKind;
}

type StaffAccess = 'admin' | 'partyOrAdmin';
export type UserAccess = Exclude<Access, StaffAccess>;
type NamesPermission = { access: StaffAccess; permission: Permission } | { access: UserAccess };

export function endpoint<const E extends Endpoint & NamesPermission>(declaration: E): E {
  return declaration;
}

export interface HubCall {
  name: string;
  access: Access;
  /** Its arguments, in order. */
  args: z.ZodObject;
  rate?: Rate;
}

export function hubCall<const Call extends HubCall>(declaration: Call): Call {
  return declaration;
}
