// What admins are told of the providers and the daily cap. Each alert comes once in a Cairo day at most.
import { MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import { spendIfLeft } from '../../../platform/counters.ts';
import type { OutgoingMessage } from '../../../platform/messages/tables.ts';
import { defineTask } from '../../../platform/queue/task.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import { TEST_PURPOSE } from '../../messaging/channels.ts';
import { perCairoDay, readDailyUse } from '../../messaging/daily-cap.ts';
import type { phoneAlerts } from '../notices.ts';
import { notify } from '../notify.ts';

async function alert(tx: Tx, kind: keyof typeof phoneAlerts, provider?: string): Promise<void> {
  if (await spendIfLeft(tx, [perCairoDay(tx, kind, 1, provider)]))
    await notify(tx, await listStaffIds(tx, 'settings'), kind, paths.admin.settings('phones'), { name: provider });
}

/** Also for a message that fell back, since a broken WhatsApp would otherwise show only in the bill for SMS. */
export async function reportFailingProvider(tx: Tx, message: OutgoingMessage): Promise<void> {
  const { provider, purpose, cause, failedTries } = message;
  // The admin who sends a test reads its answer.
  if (!provider || purpose === TEST_PURPOSE) return;
  if (cause === 'noCredit') await alert(tx, 'providerOutOfCredit', provider);
  if (cause === 'refused') await alert(tx, 'providerRefusing', provider);
  if (cause === 'unavailable' || cause === 'unanswered' || (cause === 'expired' && failedTries > 0))
    await alert(tx, 'providerUnavailable', provider);
}

export const watchDailyCap = defineTask({
  name: 'watch-daily-cap',
  every: MINUTE,
  async run(context) {
    const { used, endsAt } = await readDailyUse(context);
    if (used === 0 || used < endsAt.notices) return;
    await context.transaction((tx) => alert(tx, used < endsAt.open ? 'dailyCapNear' : 'dailyCapReached'));
  },
});
