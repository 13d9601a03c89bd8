import { type Push, PUSH_LIFE_SECONDS } from '../../platform/push/push.ts';
import { defineTask, type Task } from '../../platform/queue/task.ts';

const MOST_TRIES = 8;
const FIRST_WAIT_SECONDS = 10;

interface Data {
  deviceId: number;
  push: Push;
  tries: number;
}

export const deliverPush: Task<Data> = defineTask<Data>({
  name: 'deliver-push',
  async run({ db, webPush, fcm, log, transaction }, { deviceId, push, tries }) {
    // The device is gone if its login has ended since the push was queued.
    const device = await db.selectFrom('pushDevices').selectAll().where('id', '=', deviceId).executeTakeFirst();
    if (!device) return;
    const { kind, target, keys } = device;
    const delivery = await (keys ? webPush.send({ endpoint: target, keys }, push) : fcm?.send(target, push));

    if (delivery?.outcome === 'gone') await db.deleteFrom('pushDevices').where('id', '=', deviceId).execute();
    if (delivery?.outcome === 'refused') log.warn({ kind, reason: delivery.reason }, 'A push was refused');
    if (delivery?.outcome !== 'later') return;

    // Queued again by hand, since the queue's own retry cannot use the wait that the push service asked for.
    const seconds = Math.max(delivery.afterSeconds, FIRST_WAIT_SECONDS * 2 ** tries);
    if (tries + 1 >= MOST_TRIES || seconds > PUSH_LIFE_SECONDS) return log.warn({ kind }, 'A push was given up');
    await transaction((tx) => tx.enqueue(deliverPush, { deviceId, push, tries: tries + 1 }, seconds * 1000));
  },
});
