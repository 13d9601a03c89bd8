import * as api from '../../../contract/api/accounts/accounts.ts';
import { getAvatar } from '../../../contract/api/media/files.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Tx } from '../../platform/context.ts';
import { withNewFiles } from '../../platform/files/stored-files.ts';
import { lastingFile, route } from '../../platform/http/route.ts';
import { Refusal } from '../../platform/refusal.ts';
import { setDevice } from '../notifications/devices.ts';
import { enrolWorker } from '../workers/coverage.ts';
import { followProfile } from '../workers/follow-profile.ts';
import { avatarPath, prepareAvatar, setAvatar } from './avatars.ts';
import { changePassword } from './change-password.ts';
import { CODE_LIFE, redeemCode } from './codes.ts';
import { REGISTRATION_LIFE } from './forget-expired-credentials.ts';
import { logIn } from './log-in.ts';
import { endLogins } from './logins.ts';
import { hashPassword } from './passwords.ts';
import { readProfile } from './queries.ts';
import { register } from './register.ts';
import type { NewAccount } from './registrations.ts';
import { requestCode } from './request-code.ts';
import { issueResetToken, resetPassword } from './reset-password.ts';
import { updateProfile } from './update-profile.ts';
import { verifyEmail } from './verify-email.ts';

const REGISTRATION_COOKIE = 'taamol_registration';
const RESET_COOKIE = 'taamol_reset';

const codeSent = (email: string) => ({ email, resendAfterSeconds: limits.codeResendSeconds });

async function enrolIfWorker(tx: Tx, account: NewAccount | undefined): Promise<void> {
  if (!account || account.serviceId === null || account.experience === null) return;
  await enrolWorker(tx, { ...account, serviceId: account.serviceId, experience: account.experience });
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
      const account = await verifyEmail(tx, body.email, cookies.get(REGISTRATION_COOKIE));
      await enrolIfWorker(tx, account);
      return account ? null : issueResetToken(tx, body.email);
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
    await call.transaction(async (tx) => enrolIfWorker(tx, await resetPassword(tx, reset)));
    call.cookies.set(RESET_COOKIE, '', 0);
  }),

  route(api.changePassword, (call) => changePassword(call, call.user.id, call.bearerToken ?? '', call.body)),

  route(api.getProfile, (call) => readProfile(call, call.user.id)),

  route(api.updateProfile, async (call) => {
    const {
      user,
      body: { profileImage, ...change },
    } = call;
    const avatar = profileImage && (await prepareAvatar(profileImage));
    return withNewFiles(call, avatar ? [avatar] : [], () =>
      call.transaction(async (tx) => {
        if (user.role === 'Worker') await followProfile(tx, user.id, change);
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

  route(getAvatar, async ({ files, params }) => lastingFile(await files.read(avatarPath(params.key)))),
];
