import type { Login } from '../../../contract/api/accounts/accounts.ts';
import type { Tx } from '../../platform/context.ts';
import { type Device, rememberDevice } from '../accounts/known-devices.ts';
import { type ProvenUser, startLogin } from '../accounts/logins.ts';
import { needsTotp } from '../accounts/totp/queries.ts';
import { setDevice } from '../notifications/devices.ts';
import { selectWorkerStatuses } from '../workers/queries.ts';
import { describeDevice } from './security/describe-device.ts';

/** The last step of every way to log in. */
export async function admitDevice(tx: Tx, user: ProvenUser, device: Device, fcmToken?: string): Promise<Login> {
  const token = await startLogin(tx, user, describeDevice(device.userAgent));
  const account = await tx.db
    .selectFrom('users')
    .leftJoin(selectWorkerStatuses(tx.db).as('worker'), 'worker.workerId', 'users.id')
    .select(['id', 'email', 'role', 'worker.status', needsTotp.as('needsTotp')])
    .where('id', '=', user.id)
    .executeTakeFirstOrThrow();
  await rememberDevice(tx, account, device);
  if (fcmToken && !account.needsTotp) await setDevice(tx, token, { kind: 'fcm', target: fcmToken });
  return { token, role: account.role, isWorkerApproved: account.status === 'approved', userId: user.id };
}
