import * as api from '../../../contract/accounts.ts';
import { getAvatar } from '../../../contract/files.ts';
import { limits } from '../../../contract/limits.ts';
import type { Tx } from '../../platform/context.ts';
import { withNewFiles } from '../../platform/files/stored-files.ts';
import { route } from '../../platform/http/route.ts';
import { Refusal } from '../../platform/refusal.ts';
import { coverNewHome, enrolWorker } from '../workers/coverage.ts';
import { avatarPath, prepareAvatar, setAvatar } from './avatars.ts';
import { CODE_LIFE, redeemCode } from './codes.ts';
import { REGISTRATION_LIFE } from './forget-expired-credentials.ts';
import { logIn } from './log-in.ts';
import { endLogin } from './logins.ts';
import { readProfile } from './queries.ts';
import { register } from './register.ts';
import { activateRegistration } from './registrations.ts';
import { requestCode } from './request-code.ts';
import { clearPassword, issueResetToken, resetPassword } from './reset-password.ts';
import { updateProfile } from './update-profile.ts';

const REGISTRATION_COOKIE = 'taamol_registration';
const RESET_COOKIE = 'taamol_reset';

const codeSent = (email: string) => ({ email, resendAfterSeconds: limits.codeResendSeconds });

async function openAccount(tx: Tx, email: string, proof: string | undefined) {
  const account = await activateRegistration(tx, email, proof);
  if (account && account.serviceId !== null && account.experience !== null) {
    await enrolWorker(tx, { ...account, serviceId: account.serviceId, experience: account.experience });
  }
  return account;
}

export const accountRoutes = [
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
      const account = await openAccount(tx, body.email, cookies.get(REGISTRATION_COOKIE));
      if (!account) throw new Refusal('account.emailTaken');
      return account.hasPassword ? null : issueResetToken(tx, body.email);
    });
    cookies.set(REGISTRATION_COOKIE, '', 0);
    if (resetToken) cookies.set(RESET_COOKIE, resetToken, CODE_LIFE);
    return { needsPassword: resetToken !== null, resetToken };
  }),

  route(api.login, async (call) => {
    const result = await logIn(call, call.body, call.address);
    if ('token' in result) return result;
    call.cookies.set(REGISTRATION_COOKIE, result.registrationProof, REGISTRATION_LIFE);
    throw new Refusal('auth.emailUnverified');
  }),

  route(api.logout, (call) => endLogin(call, call.bearerToken ?? '')),

  route(api.forgetPassword, async (call) => {
    await requestCode(call, call.body.email, 'resetPassword');
    return codeSent(call.body.email);
  }),

  route(api.verifyResetCode, async (call) => {
    const { body, cookies } = call;
    const resetToken = await redeemCode(call, 'resetPassword', body, async (tx) => {
      // The code proves the email as well as a verification code would.
      const account = await openAccount(tx, body.email, cookies.get(REGISTRATION_COOKIE));
      // She says that she does not know its password, which may be a stranger's.
      if (account) await clearPassword(tx, account.userId);
      return issueResetToken(tx, body.email);
    });
    cookies.set(RESET_COOKIE, resetToken, CODE_LIFE);
    return { resetToken };
  }),

  route(api.resetPassword, async (call) => {
    const { email, password, resetToken = call.cookies.get(RESET_COOKIE) } = call.body;
    await resetPassword(call, email, password, resetToken);
    call.cookies.set(RESET_COOKIE, '', 0);
  }),

  route(api.getProfile, (call) => readProfile(call, call.user.id)),

  route(api.updateProfile, async (call) => {
    const {
      user,
      body: { profileImage, ...change },
    } = call;
    const avatar = profileImage && (await prepareAvatar(profileImage));
    return withNewFiles(call, avatar ? [avatar] : [], () =>
      call.transaction(async (tx) => {
        if (user.role === 'Worker' && change.city) await coverNewHome(tx, user.id, change.city);
        await updateProfile(tx, user.id, change);
        if (avatar) await setAvatar(tx, user.id, avatar.key);
        return readProfile(tx, user.id);
      }),
    );
  }),

  route(api.removeProfileImage, (call) =>
    call.transaction(async (tx) => {
      await setAvatar(tx, call.user.id, null);
      return readProfile(tx, call.user.id);
    }),
  ),

  route(getAvatar, async ({ files, params }) => ({
    content: await files.read(avatarPath(params.key)),
    cacheControl: 'public, max-age=31536000, immutable',
  })),
];
