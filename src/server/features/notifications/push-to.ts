import { type Lang, nameIn } from '../../../contract/rules/lang.ts';
import type { Tx } from '../../platform/context.ts';
import type { Push } from '../../platform/push/push.ts';
import { selectLiveLogins } from '../accounts/logins.ts';
import { readSettings } from '../settings/queries.ts';
import { deliverPush } from './deliver-push.ts';

type Wanted = Omit<Push, 'title'> & { userId: string; lang: Lang; isCompulsory?: boolean };

/** Queues each push for each of its user's devices, unless the user has turned this switch off. Returns who gets one. */
export async function pushTo(tx: Tx, switchName: 'push' | 'chatPush', pushes: Wanted[]): Promise<string[]> {
  if (pushes.length === 0) return [];
  const devices = await tx.db
    .selectFrom('pushDevices')
    .innerJoin(selectLiveLogins(tx.db, tx.now).as('login'), 'login.tokenHash', 'pushDevices.tokenHash')
    .leftJoin('notificationSwitches as switches', 'switches.userId', 'login.userId')
    .select(['pushDevices.id', 'login.userId', `switches.${switchName} as isOn`])
    .where((eb) => eb('login.userId', '=', eb.fn.any(eb.val(pushes.map(({ userId }) => userId)))))
    .execute();
  if (devices.length === 0) return [];

  const site = await readSettings(tx);
  const deliveries = pushes.flatMap(({ userId, isCompulsory, ...push }) =>
    devices
      .filter((device) => device.userId === userId && (isCompulsory || device.isOn !== false))
      .map(({ id }) => ({ deviceId: id, push: { ...push, title: nameIn(push.lang, site) }, tries: 0 })),
  );
  await tx.enqueueEach(deliverPush, deliveries);
  return devices.filter(({ isOn }) => isOn !== false).map(({ userId }) => userId);
}
