// The routes that leave a job as it is. A job's moves go through its request, in requests/booking/job-routes.ts.
import * as cases from '../../../contract/api/jobs/cases.ts';
import { getJob, listMoneyLeft } from '../../../contract/api/jobs/jobs.ts';
import { getPriceGuide } from '../../../contract/api/jobs/price-guide.ts';
import * as alerts from '../../../contract/api/jobs/visit-alerts.ts';
import { route } from '../../platform/http/route.ts';
import { listCases, readCase } from './cases/case-queries.ts';
import { readMoneyLeft } from './payments/money-left.ts';
import { viewJob } from './views/job-view.ts';
import { readPriceGuide } from './views/price-guide.ts';
import { closeAlert, listAlerts, readAlert } from './visits/alerts/alert-queue.ts';

export const jobRoutes = [
  route(getJob, (call) => viewJob(call, call.user, call.params.id)),
  route(listMoneyLeft, (call) => readMoneyLeft(call, call.user)),
  route(getPriceGuide, (call) => readPriceGuide(call, call.query.serviceId, call.query.city)),
  route(cases.listCases, (call) => listCases(call, call.query)),
  route(cases.getCase, (call) => readCase(call, call.params.id)),
  route(alerts.listVisitAlerts, (call) => listAlerts(call, call.query)),
  route(alerts.getVisitAlert, (call) => readAlert(call, call.params.id)),
  route(alerts.closeVisitAlert, ({ transaction, user, params, body }) =>
    transaction((tx) => closeAlert(tx, user, params.id, body.outcome)),
  ),
];
