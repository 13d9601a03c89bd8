import * as enrolment from '../../../contract/api/enrolment/enrolment.ts';
import * as api from '../../../contract/api/privacy/privacy.ts';
import { route } from '../../platform/http/route.ts';
import { Refusal } from '../../platform/refusal.ts';
import { requirePasswordOrConfirmed } from '../accounts/sensitive-steps.ts';
import { deleteAccount } from './delete-account.ts';
import { dropEnrolment } from './erase-unclaimed.ts';
import { exportData } from './export-data.ts';
import { barHeldId, readHeldId } from './held-id.ts';
import { readObstacles } from './obstacles.ts';

export const privacyRoutes = [
  route(api.exportOwnData, (call) => exportData(call, call.user, call.user.id)),
  route(api.getObstacles, async (call) => ({
    obstacles: await readObstacles(call, call.user.id, 'self'),
  })),
  route(api.deleteOwnAccount, async (call) => {
    await requirePasswordOrConfirmed(call, 'password', call.body.password);
    await call.transaction((tx) => deleteAccount(tx, call.user, call.user.id));
  }),

  route(api.exportPerson, (call) => exportData(call, call.user, call.params.userId)),
  route(api.deletePerson, async ({ transaction, user, params }) => {
    // An admin deletes their own account through the route that asks for a password.
    if (params.userId === user.id) throw new Refusal('account.notSuspended');
    await transaction((tx) => deleteAccount(tx, user, params.userId));
  }),

  route(enrolment.dropEnrolment, ({ transaction, user, params }) =>
    transaction((tx) => dropEnrolment(tx, user, params.userId)),
  ),

  route(api.getHeldId, (call) => readHeldId(call, call.params.userId)),
  route(api.barHeldId, (call) => call.transaction((tx) => barHeldId(tx, call.user, call.params.userId))),
];
