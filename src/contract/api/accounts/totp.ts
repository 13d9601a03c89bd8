// The second factor of a staff login: a code from an authenticator app.
import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Nothing } from '../shapes.ts';

const ownTotp = { access: 'admin', permission: 'totp' } as const;

export const TotpState = z.object({
  isOn: z.boolean(),
  isRequired: z.boolean().describe('Strict staff security is on'),
  recoveryCodesLeft: z.int(),
});
export type TotpState = z.output<typeof TotpState>;

export const getTotp = endpoint({
  ...ownTotp,
  route: 'GET /api/Account/totp',
  summary: 'Whether your logins need a code from an authenticator app',
  isOpenBeforeTotp: true,
  reply: TotpState,
});

export const BothFactors = z.object({
  password: field.password,
  otp: field.optional(field.secondFactor).describe("Once TOTP is on: the app's code, or a recovery code"),
});
export type BothFactors = z.output<typeof BothFactors>;

export const startTotp = endpoint({
  ...ownTotp,
  route: 'POST /api/Account/totp',
  summary:
    'Make a secret for an authenticator app: SHA-1, 6 digits, 30 seconds. Nothing changes until a code confirms it. Replacing a confirmed one also needs otp',
  isOpenBeforeTotp: true,
  body: BothFactors,
  reply: z.object({ uri: z.string().describe('An otpauth:// address') }),
});

const RecoveryCodes = z.object({
  recoveryCodes: z.array(z.string()).describe("Shown only now. Each works once, in place of the app's code"),
});

export const confirmTotp = endpoint({
  ...ownTotp,
  route: 'POST /api/Account/totp/confirm',
  summary: 'Turn TOTP on with a code from the new secret, and end your other logins. That code counts as used',
  isOpenBeforeTotp: true,
  body: z.object({ otp: field.secondFactor }),
  reply: RecoveryCodes,
});

export const renewRecoveryCodes = endpoint({
  ...ownTotp,
  route: 'POST /api/Account/totp/recovery-codes',
  summary: 'Replace all your recovery codes',
  body: BothFactors,
  reply: RecoveryCodes,
});

export const turnOffTotp = endpoint({
  ...ownTotp,
  route: 'POST /api/Account/totp/off',
  summary: 'Go back to logging in with the password alone. Refused while strict staff security is on',
  body: BothFactors,
  reply: Nothing,
});

const othersTotp = { access: 'admin', permission: 'staff', params: z.object({ userId: field.uuid }) } as const;

export const getStaffTotp = endpoint({
  ...othersTotp,
  route: 'GET /api/admin/people/{userId}/totp',
  summary: 'Whether a member of staff has TOTP',
  reply: TotpState,
});

export const resetStaffTotp = endpoint({
  ...othersTotp,
  route: 'DELETE /api/admin/people/{userId}/totp',
  summary: 'Remove the TOTP of another member of staff who has lost it, and end their logins',
  reply: Nothing,
});
