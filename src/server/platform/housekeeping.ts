import { after, DAY, HOUR } from '../../contract/cairo-time.ts';
import { defineJob } from './jobs/jobs.ts';

const IDEMPOTENCY_KEY_LIFE = 7 * DAY;

export const forgetSpentRecords = defineJob({
  name: 'forget-spent-records',
  every: HOUR,
  async run({ db, now }) {
    await db.deleteFrom('counters').where('resetsAt', '<=', now).execute();
    await db.deleteFrom('idempotencyKeys').where('createdAt', '<', after(now, -IDEMPOTENCY_KEY_LIFE)).execute();
  },
});
