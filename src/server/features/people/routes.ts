import * as api from '../../../contract/api/people/people.ts';
import { route } from '../../platform/http/route.ts';
import { requireConfirmedIfStrict } from '../accounts/sensitive-steps.ts';
import { restoreAccount, suspendAccount } from '../accounts/suspension.ts';
import { notifyOwnersAbout } from '../notifications/notify-owners.ts';
import { releaseAccount } from '../requests/release-account.ts';
import { listPeople, readPerson } from './queries.ts';

export const peopleRoutes = [
  route(api.listPeople, (call) => listPeople(call, call.user, call.query)),
  route(api.getPerson, (call) => readPerson(call, call.user, call.params.userId)),

  route(api.suspend, async (call) => {
    const { userId } = call.params;
    await call.transaction(async (tx) => {
      const account = await suspendAccount(tx, call.user, userId, call.body.reason);
      if (!account.suspendedAt) await notifyOwnersAbout(tx, 'staffRemoved', account);
      await tx.enqueue(releaseAccount, { userId });
    });
    // Run at once too, so that it is finished before the admin gets the answer. The queued run covers a crash.
    await releaseAccount.run(call, { userId });
    return readPerson(call, call.user, userId);
  }),

  route(api.restore, async (call) => {
    await call.transaction(async (tx) => {
      const account = await restoreAccount(tx, call.user, call.params.userId);
      if (account.staffRole) await requireConfirmedIfStrict(tx, call);
      await notifyOwnersAbout(tx, 'staffRestored', account);
    });
    return readPerson(call, call.user, call.params.userId);
  }),
];
