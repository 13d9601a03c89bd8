import * as api from '../../../contract/api/accounts/accounts.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { route } from '../../platform/http/route.ts';
import { Refusal } from '../../platform/refusal.ts';
import { changePassword } from '../accounts/change-password.ts';
import { endLogins } from '../accounts/logins.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { setDevice } from '../notifications/devices.ts';
import { CODE_LIFE, redeemCode } from './codes/codes.ts';
import { requestCode } from './codes/request-code.ts';
import { register } from './enrolment/register.ts';
import { verifyEmail } from './enrolment/verify-email.ts';
import { REGISTRATION_LIFE } from './forget-expired-credentials.ts';
import { logIn } from './log-in.ts';
import { issueResetToken, resetPassword } from './reset-password.ts';

const REGISTRATION_COOKIE = 'taamol_registration';
const RESET_COOKIE = 'taamol_reset';

const codeSent = (email: string) => ({ email, resendAfterSeconds: limits.codeResendSeconds });

export const authRoutes = [
  route(api.register, async (call) => {
    call.cookies.set(REGISTRATION_COOKIE, await register(call, call.body), REGISTRATION_LIFE);
    return codeSent(call.body.email);
  }),

  route(api.resendCode, async (call) => {
    await requestCode(call, call.body.email, 'verifyEmail');
    return codeSent(call.body.email);
  }),

  route(api.verifyEmail, async (call) => {
    const { body, cookies } = call;
    const resetToken = await redeemCode(call, 'verifyEmail', body, async (tx) => {
      const isOpen = await verifyEmail(tx, body.email, cookies.get(REGISTRATION_COOKIE));
      return isOpen ? null : issueResetToken(tx, body.email);
    });
    cookies.set(REGISTRATION_COOKIE, '', 0);
    if (resetToken) cookies.set(RESET_COOKIE, resetToken, CODE_LIFE);
    return { needsPassword: resetToken !== null, resetToken };
  }),

  route(api.login, async (call) => {
    const result = await logIn(call, call.body, call.address);
    if ('token' in result) {
      const target = call.body.fcmToken;
      if (target) await call.transaction((tx) => setDevice(tx, result.token, { kind: 'fcm', target }));
      return result;
    }
    call.cookies.set(REGISTRATION_COOKIE, result.registrationProof, REGISTRATION_LIFE);
    throw new Refusal('auth.emailUnverified');
  }),

  route(api.logout, (call) => call.transaction((tx) => endLogins(tx, call.user.id, call.bearerToken ?? ''))),

  route(api.forgetPassword, async (call) => {
    await requestCode(call, call.body.email, 'resetPassword');
    return codeSent(call.body.email);
  }),

  route(api.verifyResetCode, async (call) => {
    const { body, cookies } = call;
    const resetToken = await redeemCode(call, 'resetPassword', body, (tx) => issueResetToken(tx, body.email));
    cookies.set(RESET_COOKIE, resetToken, CODE_LIFE);
    return { resetToken };
  }),

  route(api.resetPassword, async (call) => {
    const { email, password, role, resetToken = call.cookies.get(RESET_COOKIE) ?? '' } = call.body;
    const reset = {
      email,
      role,
      resetToken,
      passwordHash: await hashPassword(password),
      proof: call.cookies.get(REGISTRATION_COOKIE),
    };
    await call.transaction((tx) => resetPassword(tx, reset));
    call.cookies.set(RESET_COOKIE, '', 0);
  }),

  route(api.changePassword, (call) => changePassword(call, call.user.id, call.bearerToken ?? '', call.body)),
];
