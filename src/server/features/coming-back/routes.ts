import * as homes from '../../../contract/api/coming-back/homes.ts';
import { getRebooking } from '../../../contract/api/coming-back/rebooking.ts';
import * as reminders from '../../../contract/api/coming-back/reminders.ts';
import { route } from '../../platform/http/route.ts';
import { forgetSpelling } from '../addresses/spellings.ts';
import { readRebooking } from './again/read-rebooking.ts';
import { listHomes, viewHome } from './log/home-view.ts';
import { joinHome } from './log/join-home.ts';
import { readLog } from './log/read-log.ts';
import { listReminders } from './reminders/list-reminders.ts';
import { setReminder, stopReminder } from './reminders/set-reminder.ts';

export const comingBackRoutes = [
  route(getRebooking, (call) => readRebooking(call, call.user.id, call.params.id)),

  route(homes.listHomes, (call) => listHomes(call, call.user.id)),
  route(homes.getHome, (call) => viewHome(call, call.user.id, call.params.home)),
  route(homes.getHomeLog, (call) => readLog(call, call.user.id, call.params.home, call.query)),
  route(homes.joinHome, ({ transaction, user, params, body }) =>
    transaction((tx) => joinHome(tx, user.id, params.home, body.addressId)),
  ),
  route(homes.forgetSpelling, ({ transaction, user, params }) =>
    transaction((tx) => forgetSpelling(tx, user.id, params.id)),
  ),

  route(reminders.listReminders, (call) => listReminders(call, call.user.id)),
  route(reminders.setReminder, ({ transaction, user, params, body }) =>
    transaction((tx) => setReminder(tx, user.id, params.id, body)),
  ),
  route(reminders.stopReminder, ({ transaction, user, params }) =>
    transaction((tx) => stopReminder(tx, user.id, params.id)),
  ),
];
