import type { Attention } from '../../../contract/api/dashboard/dashboard.ts';
import type { Scope } from '../../platform/context.ts';
import { lowStockCount } from '../catalog/queries.ts';
import { openChatReportCount } from '../chat/reports/queries.ts';
import { openMessageCount } from '../contact/queries.ts';
import { overdueRunCount } from '../couriers/queries.ts';
import { openFlagCount } from '../flags/queries.ts';
import { openCaseCount } from '../jobs/cases/case-queries.ts';
import { openAlertCount } from '../jobs/visits/alerts/alert-rows.ts';
import { claimedAccountCount } from '../numbers/claims/claim-rows.ts';
import { countQueues } from '../orders/views/list-orders.ts';
import { strandedCount, unansweredCount } from '../requests/queries.ts';
import { untakenCallCount } from '../requests/urgent/queries.ts';
import { waitingApplicantCount } from '../workers/verification/queries.ts';

export async function readAttention(scope: Scope): Promise<Attention> {
  const counts = await scope.db
    .selectNoFrom([
      waitingApplicantCount.as('ids'),
      openCaseCount.as('cases'),
      openAlertCount.as('visitAlerts'),
      openChatReportCount.as('chatReports'),
      openFlagCount.as('flags'),
      openMessageCount.as('messages'),
      claimedAccountCount.as('claims'),
      untakenCallCount.as('untakenCalls'),
      strandedCount.as('strandedBookings'),
      unansweredCount(scope.now).as('unansweredRequests'),
      overdueRunCount(scope.now).as('overdueRuns'),
      lowStockCount.as('lowStock'),
    ])
    .executeTakeFirstOrThrow();
  return { ...counts, ...(await countQueues(scope)) };
}
