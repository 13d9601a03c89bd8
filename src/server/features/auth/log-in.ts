import type { Credentials, Login } from '../../../contract/api/accounts/accounts.ts';
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { Context } from '../../platform/context.ts';
import { type Allowance, refund, throttle } from '../../platform/counters.ts';
import { Refusal } from '../../platform/refusal.ts';
import { startLogin } from '../accounts/logins.ts';
import { isPassword } from '../accounts/passwords.ts';
import { selectUserByEmail } from '../accounts/queries.ts';
import { selectWorkerStatuses } from '../workers/queries.ts';
import { hasLiveCode } from './codes/codes.ts';
import { requestCode } from './codes/request-code.ts';
import { proofOf, registrationsOf } from './enrolment/registrations.ts';

// Counted per email and IP address, so that a stranger cannot lock the owner out.
const failedLogins: Allowance = { name: 'login', times: 10, per: 15 * MINUTE };
// How many of an unverified email's registrations are checked. Each check costs one password hash.
const REGISTRATIONS_TRIED = 5;

export async function logIn(
  context: Context,
  credentials: Credentials,
  address: string,
): Promise<Login | { registrationProof: string }> {
  const { email, password } = credentials;
  const subject = `${email} ${address}`;
  await throttle(context, failedLogins, subject);

  const user = await selectUserByEmail(context.db, email)
    .leftJoin(selectWorkerStatuses(context.db).as('worker'), 'worker.workerId', 'users.id')
    .select('worker.status as workerStatus')
    .executeTakeFirst();
  const registrations = user ? [] : (await registrationsOf(context, email)).slice(0, REGISTRATIONS_TRIED);
  for (const registration of registrations) {
    if (await isPassword(password, registration.passwordHash)) {
      await refund(context, failedLogins, subject);
      await mailCodeIfNone(context, email);
      return { registrationProof: proofOf(context, registration) };
    }
  }

  const isRight = await isPassword(password, user?.passwordHash ?? null);
  if (!user || !isRight) throw new Refusal('auth.wrongCredentials');
  await refund(context, failedLogins, subject);

  const token = await context.transaction((tx) => startLogin(tx, user));
  return { token, role: user.role, isWorkerApproved: user.workerStatus === 'approved', userId: user.id };
}

/** The user is about to see the code screen, perhaps days after registering, when the first code has expired. */
async function mailCodeIfNone(context: Context, email: string): Promise<void> {
  if (await hasLiveCode(context, email, 'verifyEmail')) return;
  await requestCode(context, email, 'verifyEmail').catch((error: unknown) => {
    // If too many codes were sent, that screen's resend button will say how long to wait.
    if (!(error instanceof Refusal)) throw error;
  });
}
