import * as api from '../../../contract/api/notifications/notifications.ts';
import * as settings from '../../../contract/api/settings/settings.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { route } from '../../platform/http/route.ts';
import { readAdminsMail, sendAdminsMailAgain } from '../accounts/admins-mail.ts';
import { keepStaffForOwners } from '../accounts/owners-only.ts';
import { setDevice, subscribe } from './devices.ts';
import { markAllRead, markRead, markSeen } from './mark-read.ts';
import { countUnread, listNotifications } from './queries.ts';
import { readNotificationSettings, setSwitches } from './switches.ts';
import { sendTestMail } from './test-mail.ts';
import { unsubscribe } from './unsubscribe.ts';

export const notificationRoutes = [
  route(api.listNotifications, (call) => listNotifications(call, call.user.id, call.query)),
  route(api.countUnread, async (call) => ({ count: await countUnread(call, call.user.id) })),
  route(api.markRead, (call) => markRead(call, call.user.id, call.params.id)),
  route(api.markAllRead, (call) => markAllRead(call, call.user.id)),
  route(api.markSeen, (call) => markSeen(call, call.user.id, call.body.link)),

  route(api.getSettings, (call) => readNotificationSettings(call, call.user.id)),
  route(api.updateSettings, async (call) => {
    await setSwitches(call, call.user.id, call.body);
    return readNotificationSettings(call, call.user.id);
  }),
  route(api.unsubscribe, ({ transaction, query }) => transaction((tx) => unsubscribe(tx, query.token)), {
    page: paths.unsubscribe,
  }),
  route(api.subscribe, (call) => subscribe(call, call.bearerToken ?? '', call.body)),
  route(api.setFcmToken, ({ transaction, bearerToken = '', body }) =>
    transaction((tx) => setDevice(tx, bearerToken, { kind: 'fcm', target: body.fcmToken })),
  ),

  route(settings.sendTestMail, async (call) => ({ to: await sendTestMail(call, call.user) })),
  route(api.getAccountMail, async (call) => {
    await keepStaffForOwners(call, call.user, call.params.userId);
    return readAdminsMail(call, call.params.userId);
  }),
  route(api.sendAccountMailAgain, ({ transaction, user, params, publicUrl }) =>
    transaction((tx) => sendAdminsMailAgain(tx, user, params.userId, publicUrl)),
  ),
];
