import * as api from '../../../contract/notifications.ts';
import { route } from '../../platform/http/route.ts';
import { markAllRead, markRead } from './mark-read.ts';
import { countUnread, listNotifications } from './queries.ts';

export const notificationRoutes = [
  route(api.listNotifications, (call) => listNotifications(call, call.user.id, call.query)),
  route(api.countUnread, async (call) => ({ count: await countUnread(call, call.user.id) })),
  route(api.markRead, (call) => markRead(call, call.user.id, call.params.id)),
  route(api.markAllRead, (call) => markAllRead(call, call.user.id)),
];
