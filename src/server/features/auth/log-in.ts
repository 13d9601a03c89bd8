import type { Credentials, Login } from '../../../contract/api/accounts/accounts.ts';
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { Context } from '../../platform/context.ts';
import type { Allowance, Limit } from '../../platform/counters.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type Device, findKnownDevice, isKnownAddress } from '../accounts/known-devices.ts';
import { limitGuesses } from '../accounts/limit-guesses.ts';
import type { ProvenUser } from '../accounts/logins.ts';
import { isPassword } from '../accounts/passwords.ts';
import { findUser } from '../accounts/queries.ts';
import { isTotpOn } from '../accounts/totp/queries.ts';
import { withCode } from '../accounts/totp/with-code.ts';
import { admitDevice } from './admit-device.ts';
import { requestCode } from './codes/request-code.ts';
import { hasLiveCode } from './codes/secrets.ts';
import { proofOf, registrationsOf } from './registration/registrations.ts';

const WINDOW = 15 * MINUTE;
const failuresPerKnownDevice: Allowance = { name: 'login-device', times: 10, per: WINDOW };
const failuresPerAddress: Allowance = { name: 'login', times: 10, per: WINDOW };
/** Shared by all unknown devices at unknown addresses, so that more addresses do not buy more guesses. */
const failuresPerEmail: Allowance = { name: 'login-email', times: 30, per: WINDOW };

// How many of an unverified email's registrations are checked. Each check costs one password hash.
const REGISTRATIONS_TRIED = 5;

export async function logIn(
  context: Context,
  credentials: Credentials,
  device: Device,
): Promise<Login | { registrationProof: string }> {
  const { email } = credentials;
  const limits = await limitsFor(context, email, device);
  const match = await limitGuesses(context, limits, () => matchPassword(context, credentials));
  if (!match) throw new Refusal('auth.wrongCredentials');

  if (match.registration) {
    await mailCodeIfNone(context, email);
    return { registrationProof: proofOf(context, match.registration) };
  }
  return finishLogin(context, match.user, credentials, device);
}

/** The password was right. If the account has TOTP and no code was given, `startLogin` asks for one. */
async function finishLogin(
  context: Context,
  user: ProvenUser,
  { email, otp, fcmToken }: Credentials,
  device: Device,
): Promise<Login> {
  if (otp === undefined || !(await isTotpOn(context, user.id)))
    return context.transaction((tx) => admitDevice(tx, user, device, fcmToken));

  const guesser = (await findKnownDevice(context, { email }, device.marker)) ? 'knownDevice' : 'unknownDevice';
  const login = await withCode(context, { userId: user.id, otp, guesser }, (tx) =>
    admitDevice(tx, { ...user, hasGivenOtp: true }, device, fcmToken),
  );
  if (!login) throw new Refusal('auth.otpWrong');
  return login;
}

async function limitsFor(context: Context, email: string, { marker, address }: Device): Promise<Limit[]> {
  const known = await findKnownDevice(context, { email }, marker);
  if (known) return [[failuresPerKnownDevice, `${email} ${known}`]];
  const ofAddress: Limit = [failuresPerAddress, `${email} ${address}`];
  return (await isKnownAddress(context, email, address)) ? [ofAddress] : [ofAddress, [failuresPerEmail, email]];
}

/** Finds the account, or the registration, that has this email and password. */
async function matchPassword(context: Context, { email, password }: Credentials) {
  const user = await findUser(context, email);
  const registrations = user ? [] : (await registrationsOf(context, email)).slice(0, REGISTRATIONS_TRIED);
  for (const registration of registrations) {
    if (await isPassword(password, registration.passwordHash)) return { registration };
  }
  const { id, passwordHash = null } = user ?? {};
  const isRight = await isPassword(password, passwordHash);
  return id && passwordHash && isRight ? { user: { id, passwordHash } } : undefined;
}

/** The user is about to see the code screen, perhaps days after registering, when the first code has expired. */
async function mailCodeIfNone(context: Context, email: string): Promise<void> {
  if (await hasLiveCode(context, email, 'verifyEmail')) return;
  await requestCode(context, { email, purpose: 'verifyEmail' }).catch((error: unknown) => {
    // If too many codes were sent, that screen's resend button will say how long to wait.
    if (!(error instanceof Refusal)) throw error;
  });
}
