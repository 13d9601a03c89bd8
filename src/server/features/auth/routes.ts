import * as api from '../../../contract/api/accounts/accounts.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { route } from '../../platform/http/route.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Device } from '../accounts/known-devices.ts';
import { endLoginByProof } from '../accounts/logins.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { admitDevice } from './admit-device.ts';
import { readCodeStatus } from './codes/code-status.ts';
import { redeemCode } from './codes/redeem-code.ts';
import { requestCode } from './codes/request-code.ts';
import { CODE_LIFE } from './codes/secrets.ts';
import { credentialRoutes } from './credentials/routes.ts';
import { excusingKnownDevices, knownDeviceOf, withDevice } from './device-marker.ts';
import { register } from './registration/register.ts';
import { verifyEmail } from './registration/verify-email.ts';
import { REGISTRATION_LIFE } from './forget-expired-credentials.ts';
import { logIn } from './log-in.ts';
import { logOut } from './log-out.ts';
import { issueResetToken, resetPassword } from './reset-password.ts';

const REGISTRATION_COOKIE = 'taamol_registration';
const RESET_COOKIE = 'taamol_reset';

const codeSent = (email: string) => ({ email, resendAfterSeconds: limits.codeResendSeconds });

export const authRoutes = [
  route(api.register, async (call) => {
    call.cookies.set(REGISTRATION_COOKIE, await register(call, call.body, call.address), REGISTRATION_LIFE);
    return codeSent(call.body.email);
  }),

  route(api.resendCode, async (call) => {
    await requestCode(call, { email: call.body.email, purpose: 'verifyEmail' });
    return codeSent(call.body.email);
  }),

  route(api.verifyEmail, async (call) => {
    const { body, cookies } = call;
    const { email, otp } = body;
    const verify = (device?: Device) =>
      redeemCode(call, { email, purpose: 'verifyEmail' }, otp, async (tx) => {
        const id = await verifyEmail(tx, email, cookies.get(REGISTRATION_COOKIE));
        if (!id) return { resetToken: await issueResetToken(tx, email), login: null };
        return { resetToken: null, login: device ? await admitDevice(tx, { id }, device) : null };
      });
    const { resetToken, login } = await (body.logsIn ? withDevice(call, verify) : verify());
    cookies.set(REGISTRATION_COOKIE, '', 0);
    if (resetToken) cookies.set(RESET_COOKIE, resetToken, CODE_LIFE);
    return { needsPassword: resetToken !== null, resetToken, login };
  }),

  route(
    api.getCodeStatus,
    async (call) => {
      const { email, purpose = 'verifyEmail' } = call.body;
      const caller = { email, purpose, device: await knownDeviceOf(call, { email }) };
      return readCodeStatus(call, caller, call.cookies.get(REGISTRATION_COOKIE));
    },
    { isCountedApart: true },
  ),

  route(
    api.login,
    (call) =>
      withDevice(call, async (device) => {
        const result = await logIn(call, call.body, device);
        if ('token' in result) return result;
        call.cookies.set(REGISTRATION_COOKIE, result.registrationProof, REGISTRATION_LIFE);
        throw new Refusal('auth.emailUnverified');
      }),
    excusingKnownDevices,
  ),

  route(api.logout, (call) =>
    withDevice(call, (device) => call.transaction((tx) => logOut(tx, call.user.id, call.bearerToken ?? '', device))),
  ),

  route(api.finishLogout, ({ transaction, body }) => transaction((tx) => endLoginByProof(tx, body.proof))),

  route(
    api.forgetPassword,
    async (call) => {
      const { email } = call.body;
      await requestCode(call, { email, purpose: 'resetPassword', device: await knownDeviceOf(call, { email }) });
      return codeSent(email);
    },
    excusingKnownDevices,
  ),

  route(
    api.verifyResetCode,
    async (call) => {
      const { email, otp } = call.body;
      const caller = { email, purpose: 'resetPassword', device: await knownDeviceOf(call, { email }) } as const;
      const resetToken = await redeemCode(call, caller, otp, (tx) => issueResetToken(tx, email));
      call.cookies.set(RESET_COOKIE, resetToken, CODE_LIFE);
      return { resetToken };
    },
    excusingKnownDevices,
  ),

  route(
    api.resetPassword,
    async (call) => {
      const {
        email,
        password,
        role,
        phone,
        exactRegistration,
        resetToken = call.cookies.get(RESET_COOKIE) ?? '',
      } = call.body;
      const reset = {
        email,
        role,
        phone,
        exactRegistration,
        resetToken,
        passwordHash: await hashPassword(password),
        proof: call.cookies.get(REGISTRATION_COOKIE),
      };
      await withDevice(call, (device) => call.transaction((tx) => resetPassword(tx, { ...reset, device })));
      call.cookies.set(RESET_COOKIE, '', 0);
    },
    excusingKnownDevices,
  ),

  ...credentialRoutes,
];
