import * as api from '../../../contract/api/people/people.ts';
import { route } from '../../platform/http/route.ts';
import { inviteAdmin } from '../accounts/invite-admin.ts';
import { restoreAccount, suspendAccount } from '../accounts/suspension.ts';
import { releaseAccount } from '../requests/release-account.ts';
import { listPeople, readPerson } from './queries.ts';

export const peopleRoutes = [
  route(api.listPeople, (call) => listPeople(call, call.query)),
  route(api.getPerson, (call) => readPerson(call, call.params.userId)),
  route(api.addAdmin, async (call) => readPerson(call, await inviteAdmin(call, call.user, call.body))),

  route(api.suspend, async (call) => {
    const { userId } = call.params;
    await call.transaction(async (tx) => {
      await suspendAccount(tx, call.user, userId, call.body.reason);
      await tx.enqueue(releaseAccount, { userId });
    });
    // Run at once too, so that it is finished before the admin gets the answer. The queued run covers a crash.
    await releaseAccount.run(call, { userId });
    return readPerson(call, userId);
  }),

  route(api.restore, async (call) => {
    await call.transaction((tx) => restoreAccount(tx, call.user, call.params.userId));
    return readPerson(call, call.params.userId);
  }),
];
