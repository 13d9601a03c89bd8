import * as api from '../../../contract/api/dashboard/dashboard.ts';
import { getStatistics } from '../../../contract/api/workers/workers.ts';
import { route } from '../../platform/http/route.ts';
import { readAttention } from './attention.ts';
import { listAudit } from './audit-log.ts';
import { readChecklist } from './checklist.ts';
import { readTrends } from './trends.ts';
import { readStatistics } from './worker-statistics.ts';

export const dashboardRoutes = [
  route(api.getAttention, (call) => readAttention(call, call.user)),
  route(api.getChecklist, readChecklist),
  route(api.getTrends, (call) => readTrends(call, call.query.step)),
  route(api.listAudit, (call) => listAudit(call, call.query)),
  route(getStatistics, (call) => readStatistics(call, call.user.id)),
];
