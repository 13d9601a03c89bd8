import { z } from 'zod';
import { deliveryStates, failureCauses } from '../../rules/delivery.ts';
import { langs } from '../../rules/lang.ts';
import { staffRoles } from '../../rules/staff.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { CityCode, Nothing } from '../shapes.ts';

export const Role = z.enum(['Customer', 'Worker', 'Admin']);
const genders = ['male', 'female'] as const;
export type Gender = (typeof genders)[number];

const ByEmail = z.object({ email: field.email });
const CodeEntry = ByEmail.extend({ otp: field.code });
const CodeSent = z.object({ email: z.string(), resendAfterSeconds: z.int() });

// A bad marker is ignored, so that it cannot block a login.
export const deviceMarker = field
  .optional(z.string().regex(/^[\w-]{32,128}$/))
  .catch(undefined)
  .describe(
    'For a client that keeps no cookies: 32 to 128 random letters and digits, made once and kept after logout. A device that has logged in with it has limits of its own',
  );

// A bad token is ignored, so that it cannot block a login.
export const fcmToken = field.optional(field.pushTarget).catch(undefined);

const NewPassword = ByEmail.extend({ password: field.newPassword, confirmPassword: field.password });
const passwordsMatch = (body: { password: string; confirmPassword: string }) => body.password === body.confirmPassword;
const mismatch = { ...field.problem('passwordMismatch'), path: ['confirmPassword'] };

export const Registration = NewPassword.extend({
  displayName: field.name,
  phone: field.phone,
  city: field.city,
  area: field.name,
  role: field.oneOf(['Customer', 'Worker']),
  lang: field.optional(field.oneOf(langs)),
  serviceName: field.optional(field.name),
  experience: field.optional(field.experience),
}).refine(passwordsMatch, mismatch);
export type Registration = z.output<typeof Registration>;

export const register = endpoint({
  route: 'POST /api/Account/Register',
  summary:
    'Register, and get a code by email. A worker also gives serviceName and experience. This records consent to the terms, the code of conduct and the privacy policy, so show them to the user first',
  access: 'public',
  form: true,
  body: Registration,
  reply: CodeSent,
});

export const Login = z.object({ token: z.string(), role: Role, isWorkerApproved: z.boolean(), userId: z.string() });
export type Login = z.output<typeof Login>;

export const verifyEmail = endpoint({
  route: 'POST /api/Account/verify-email-otp',
  summary:
    'Verify an email. needsPassword means that it was registered more than once: set a password with the resetToken',
  access: 'public',
  body: CodeEntry.extend({
    logsIn: field.optional(field.flag).describe('Also log in, for a user who has a task waiting'),
    deviceMarker,
  }),
  reply: z.object({ needsPassword: z.boolean(), resetToken: z.string().nullable(), login: Login.nullable() }),
});

export const resendCode = endpoint({
  route: 'POST /api/Account/resend-otp',
  summary: 'Send a new verification code',
  access: 'public',
  body: ByEmail,
  reply: CodeSent,
});

export const CodeStatus = z.object({
  state: z.enum(deliveryStates).nullable().describe('Null for a caller who may not know whether a code was mailed'),
  cause: z
    .enum(failureCauses)
    .nullable()
    .describe('With a null state, what is wrong with the mail server, if anything'),
});
export type CodeStatus = z.output<typeof CodeStatus>;

export const getCodeStatus = endpoint({
  route: 'POST /api/Account/code-status',
  summary:
    "What became of the last code's mail, for the maker of the registration or a known device. Anyone else gets the same answer for every email",
  access: 'public',
  body: ByEmail.extend({ purpose: field.optional(field.oneOf(['verifyEmail', 'resetPassword'])), deviceMarker }),
  reply: CodeStatus,
});

export const Credentials = ByEmail.extend({
  password: field.password,
  otp: field.optional(field.secondFactor).describe("With TOTP: the app's code, or a recovery code"),
  fcmToken,
  deviceMarker,
});
export type Credentials = z.output<typeof Credentials>;

export const login = endpoint({
  route: 'POST /api/Account/login',
  summary:
    'Log in. With the right password, an account that has TOTP gets auth.otpNeeded without otp, and auth.otpWrong for a wrong or used one',
  access: 'public',
  body: Credentials,
  reply: Login,
});

export const logout = endpoint({
  route: 'POST /api/Account/logout',
  summary: 'End this login',
  access: 'loggedIn',
  isOpenBeforeTotp: true,
  body: z.object({ deviceMarker }),
  ignoresUnreadableBody: true,
  reply: Nothing,
});

export const finishLogout = endpoint({
  route: 'POST /api/Account/finish-logout',
  summary: 'End a login whose token the device dropped while offline. It succeeds even if the login has already ended',
  access: 'public',
  body: z.object({ proof: field.token.describe("The token's SHA-256 in base64url, or the token") }),
  reply: Nothing,
});

export const forgetPassword = endpoint({
  route: 'POST /api/Account/forgetPassword',
  summary: 'Send a reset code. The answer is the same for an unknown email',
  access: 'public',
  form: true,
  body: ByEmail.extend({ deviceMarker }),
  reply: CodeSent,
});

export const verifyResetCode = endpoint({
  // The misspelling stays, since mobile clients call this path.
  route: 'POST /api/Account/verfiyOtp',
  summary: 'Exchange a reset code for a reset token, which is also set as a cookie',
  access: 'public',
  body: CodeEntry.extend({ deviceMarker }),
  reply: z.object({ resetToken: z.string() }),
});

export const resetPassword = endpoint({
  route: 'PUT /api/Account/resetPassword',
  summary: 'Set a new password, given the reset token or its cookie, and end every login',
  access: 'public',
  body: NewPassword.extend({
    resetToken: field.optional(field.token),
    deviceMarker,
    role: field
      .optional(field.oneOf(['Customer', 'Worker']))
      .describe('If the email was registered with more than one role, the role that you want'),
    phone: field.optional(field.phone).describe('With exactRegistration, the phone number that you registered with'),
    exactRegistration: field
      .optional(z.boolean())
      .describe(
        'Never guess which registration of an unverified email is yours. Without its cookie, role and phone must match it, or the answer is auth.registrationUnclear and the token stays valid',
      ),
  }).refine(passwordsMatch, mismatch),
  reply: Nothing,
});

export const PasswordChange = NewPassword.omit({ email: true })
  .extend({ currentPassword: field.password.optional(), deviceMarker })
  .refine(passwordsMatch, mismatch);
export type PasswordChange = z.output<typeof PasswordChange>;

export const changePassword = endpoint({
  route: 'PUT /api/Account/password',
  summary:
    'Set your password, and end every login but this one. It needs currentPassword, or else a call to POST /api/Account/confirmation first',
  access: 'loggedIn',
  body: PasswordChange,
  reply: Nothing,
});

export const Profile = z.object({
  id: z.string(),
  role: Role,
  staffRole: z.enum(staffRoles).nullable().describe('What an `Admin` may do. Null for anyone else'),
  email: z.string().describe('Empty if the account has none'),
  name: z.string(),
  phone: z.string().nullable().describe('A contact, which is not verified and logs nobody in'),
  loginPhone: z.string().nullable(),
  isLoginPhoneTrusted: z
    .boolean()
    .describe('False once the account has lain idle, until a code proves the number again'),
  hasPassword: z.boolean(),
  needsTotp: z.boolean().describe('Strict staff security lets the account do nothing until it has set up TOTP'),
  city: CityCode.nullable(),
  area: z.string().nullable(),
  address: z.string().nullable(),
  gender: z.enum(genders).nullable(),
  profileImage: z.string().nullable(),
  lang: z.enum(langs),
});
export type Profile = z.output<typeof Profile>;

export const getProfile = endpoint({
  route: 'GET /api/Account/profile',
  summary: 'Your personal information',
  access: 'loggedIn',
  isOpenBeforeTotp: true,
  reply: Profile,
});

export const ProfileChange = z.object({
  name: field.name.optional(),
  phone: field.phone.optional(),
  city: field.city.optional(),
  area: field.name.optional(),
  address: field.clearable(field.address),
  gender: field.clearable(field.oneOf(genders)),
  lang: field.oneOf(langs).optional(),
  profileImage: field.file.optional(),
  seen: field.seen,
});
export type ProfileChange = z.output<typeof ProfileChange>;

export const updateProfile = endpoint({
  route: 'PUT /api/Account/profile',
  summary:
    'Change the fields given, and keep the others. The email, the login number and the role do not change here. A worker’s new photo waits for review if an earlier one was checked',
  access: 'loggedIn',
  form: true,
  rate: 'upload',
  body: ProfileChange,
  reply: Profile,
});

export const removeProfileImage = endpoint({
  route: 'DELETE /api/Account/profile/image',
  summary: 'Remove your profile photo',
  access: 'loggedIn',
  reply: Profile,
});
