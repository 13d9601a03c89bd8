import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Nothing } from '../shapes.ts';
import { deviceMarker, fcmToken, Login } from './accounts.ts';
import { Challenge, ChallengeAnswer, CodeWanted } from './challenges.ts';

export const startPhoneLogin = endpoint({
  route: 'POST /api/Account/phone/start',
  summary: 'Send a code to an Egyptian mobile. The answer is the same whether or not the number has an account',
  access: 'public',
  body: CodeWanted.extend({ phone: field.phone, deviceMarker }),
  reply: Challenge,
});

export const PhoneLogin = ChallengeAnswer.extend({
  displayName: field.optional(field.name),
  role: field.optional(field.oneOf(['Customer', 'Worker'])),
  serviceName: field.optional(field.name),
  experience: field.optional(field.experience),
  districtId: field.optional(field.id),
  radiusKm: field
    .optional(field.radiusKm)
    .describe("A new worker's reach around the district. Without it, the worker covers its governorate"),
  password: field.optional(field.password).describe('A second proof'),
  emailChallenge: field.optional(field.token).describe('With emailOtp, a second proof'),
  emailOtp: field.optional(field.code),
  idDigits: field
    .optional(field.idDigits)
    .describe(
      'The last four digits of your national ID, to claim the account that a verifier enrolled for this number',
    ),
  isNewNumber: field
    .optional(field.flag)
    .describe('The number is new to you: open a fresh account, and take the number off the one that has it'),
  fcmToken,
  deviceMarker,
});
export type PhoneLogin = z.output<typeof PhoneLogin>;

/** The `data` of the refusal `account.detailsNeeded`. */
export interface MissingDetails {
  missing: string[];
  /** A worker was enrolled with this number, so `idDigits` would do in their place. */
  isEnrolled?: true;
}

/** The `data` of the refusal `account.proofNeeded`. */
export interface SecondProofs {
  hasPassword: boolean;
  hasEmail: boolean;
}

export const verifyPhone = endpoint({
  route: 'POST /api/Account/phone/verify',
  summary:
    'Log in, or register, which records consent to the terms, the code of conduct and the privacy policy. A new number needs displayName, and a Worker also serviceName, experience and districtId, or the answer is account.detailsNeeded. If its data has isEnrolled, idDigits claims the enrolled account instead. An idle account on an unknown device needs a second proof, or the answer is account.proofNeeded. After a refusal the code stays good',
  access: 'public',
  body: PhoneLogin,
  reply: Login,
});

export const mailSecondProof = endpoint({
  route: 'POST /api/Account/phone/email-code',
  summary: "Send a code to the email of the account whose number you have proved, for phone/verify's emailOtp",
  access: 'public',
  body: ChallengeAnswer.extend({ emailChallenge: CodeWanted.shape.challenge }),
  reply: Challenge,
});

export const claimAccount = endpoint({
  route: 'POST /api/Account/phone/claim',
  summary: 'Ask the operator to confirm that the idle account whose number you have proved is yours',
  access: 'public',
  body: ChallengeAnswer.extend({ displayName: field.name }),
  reply: Nothing,
});
