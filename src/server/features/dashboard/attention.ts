import type { Attention } from '../../../contract/api/dashboard/dashboard.ts';
import { may, type Permission } from '../../../contract/rules/staff.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { lowStockCount } from '../catalog/queries.ts';
import { openChatReportCount } from '../chat/reports/queries.ts';
import { waitingReceiptCount } from '../commission/receipts/queries.ts';
import { openMessageCount } from '../contact/queries.ts';
import { overdueRunCount } from '../couriers/queries.ts';
import { riskCount } from '../dispatch/board/risks.ts';
import { openFlagCount } from '../flags/queries.ts';
import { openCaseCount } from '../jobs/cases/case-queries.ts';
import { openAlertCount } from '../jobs/visits/alerts/alert-rows.ts';
import { claimedAccountCount } from '../numbers/claims/claim-rows.ts';
import { countQueues } from '../orders/views/list-orders.ts';
import { strandedCount, unansweredCount } from '../requests/queries.ts';
import { untakenCallCount } from '../requests/urgent/queries.ts';
import { waitingApplicantCount, waitingFaceCount } from '../workers/verification/queries.ts';

const dealtWithBy: Record<keyof Attention, Permission> = {
  ids: 'ids',
  faces: 'ids',
  atRisk: 'requests',
  cases: 'requests',
  visitAlerts: 'requests',
  untakenCalls: 'requests',
  strandedBookings: 'requests',
  unansweredRequests: 'requests',
  chatReports: 'people',
  flags: 'people',
  claims: 'people',
  messages: 'messages',
  toShip: 'orders',
  returns: 'orders',
  overdueRuns: 'orders',
  transfers: 'transfers',
  refunds: 'refunds',
  commissionReceipts: 'commission',
  lowStock: 'products',
};

export async function readAttention(scope: Scope, { staffRole }: Actor): Promise<Partial<Attention>> {
  const counts = Object.entries(await countAll(scope));
  return Object.fromEntries(counts.filter(([kind]) => may(staffRole, dealtWithBy[kind as keyof Attention])));
}

async function countAll(scope: Scope): Promise<Attention> {
  const counts = await scope.db
    .selectNoFrom([
      waitingApplicantCount.as('ids'),
      waitingFaceCount.as('faces'),
      openCaseCount.as('cases'),
      openAlertCount.as('visitAlerts'),
      openChatReportCount.as('chatReports'),
      openFlagCount.as('flags'),
      openMessageCount.as('messages'),
      claimedAccountCount.as('claims'),
      untakenCallCount.as('untakenCalls'),
      strandedCount.as('strandedBookings'),
      unansweredCount(scope.now).as('unansweredRequests'),
      riskCount(scope).as('atRisk'),
      overdueRunCount(scope.now).as('overdueRuns'),
      waitingReceiptCount.as('commissionReceipts'),
      lowStockCount.as('lowStock'),
    ])
    .executeTakeFirstOrThrow();
  return { ...counts, ...(await countQueues(scope)) };
}
