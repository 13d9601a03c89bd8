import * as api from '../../../../contract/api/people/staff.ts';
import { route } from '../../../platform/http/route.ts';
import { requireConfirmedIfStrict } from '../../accounts/sensitive-steps.ts';
import { readPerson } from '../queries.ts';
import { changeRole } from './change-role.ts';
import { inviteStaff } from './invite-staff.ts';
import { listStaff } from './queries.ts';

export const staffRoutes = [
  route(api.listStaff, listStaff),
  route(api.addAdmin, async (call) => {
    await requireConfirmedIfStrict(call, call);
    return readPerson(call, call.user, await inviteStaff(call, call.user, call.body));
  }),
  route(api.changeRole, async (call) => {
    await requireConfirmedIfStrict(call, call);
    await call.transaction((tx) => changeRole(tx, call.user, call.params.userId, call.body));
    return readPerson(call, call.user, call.params.userId);
  }),
];
