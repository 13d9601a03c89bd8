import { after, DAY, HOUR } from '../../contract/rules/cairo-time.ts';
import { defineTask } from './queue/task.ts';

const IDEMPOTENCY_KEY_LIFE = 7 * DAY;

export const forgetSpentRecords = defineTask({
  name: 'forget-spent-records',
  every: HOUR,
  async run({ db, now }) {
    await db.deleteFrom('counters').where('resetsAt', '<=', now).execute();
    await db.deleteFrom('idempotencyKeys').where('createdAt', '<', after(now, -IDEMPOTENCY_KEY_LIFE)).execute();
  },
});
