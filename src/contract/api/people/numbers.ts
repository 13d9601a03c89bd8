import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ByUserId, Instant, Nothing } from '../shapes.ts';

export const NumberClaim = z.object({
  id: z.int(),
  kind: z
    .enum(['account', 'number'])
    .describe(
      "Someone who has proved the account's number says that the account is theirs, or that the number is new to them",
    ),
  name: z.string().describe('The name that they gave'),
  createdAt: Instant,
});
export type NumberClaim = z.output<typeof NumberClaim>;
export type ClaimKind = NumberClaim['kind'];

export const answerClaim = endpoint({
  route: 'POST /api/admin/people/{userId}/claims/{id}',
  summary:
    "Grant or refuse a claim, and tell its number. Granting an account lets the number's code in again. Granting a number takes it off the account",
  access: 'admin',
  permission: 'people',
  params: ByUserId.extend({ id: field.id }),
  body: z.object({ isGranted: field.flag }),
  reply: Nothing,
});

export const AccountMove = z.object({
  loginPhone: field.phone.nullable().describe('Null leaves the account with no login number'),
  removesEmailAndPassword: field.optional(field.flag).describe('For when whoever had the phone may have added them'),
  reason: field.text.describe('For the audit log: how you made sure of the owner'),
  seen: field.seen,
});
export type AccountMove = z.output<typeof AccountMove>;

export const moveAccount = endpoint({
  route: 'PUT /api/admin/people/{userId}/login-phone',
  summary: 'Move an account to another number, when its SIM is lost. Its logins end, and the old number is told',
  access: 'admin',
  permission: 'logins',
  params: ByUserId,
  body: AccountMove,
  reply: Nothing,
});
