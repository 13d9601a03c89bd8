// The one definition of what is at risk. The board's list and the menu's count both come from it.
import { type RawBuilder, sql } from 'kysely';
import type { Risk } from '../../../../contract/api/dispatch/board.ts';
import type { Scope } from '../../../platform/context.ts';
import { selectLateVisits } from '../../jobs/visits/day-visits.ts';
import { selectLateMaterials } from '../../orders/slots/late-materials.ts';
import {
  selectOfferlessRequests,
  selectStrandedJobs,
  selectUnsettledAssignments,
  selectUntakenCalls,
} from '../../requests/views/at-risk.ts';

type RiskRow = Pick<Risk, 'requestId' | 'kind' | 'cause' | 'orderId'> & { since: Date };

/** A request has one risk about its worker, the first of these that holds, and one about its materials. */
export function selectRisks(scope: Scope): RawBuilder<RiskRow> {
  const noCause = sql`since, null::text as cause, null::integer as order_id`;
  const sources: Record<Risk['kind'], RawBuilder<unknown>> = {
    urgentCall: sql`${noCause} from (${selectUntakenCalls(scope)}) calls`,
    workerLate: sql`expected_at, cause, null from ${selectLateVisits(scope)} late`,
    assignment: sql`${noCause} from ${selectUnsettledAssignments(scope)} unsettled where status <> 'waiting'`,
    lostWorker: sql`${noCause} from ${selectStrandedJobs(scope.db)} stranded`,
    noOffer: sql`${noCause} from ${selectOfferlessRequests(scope)} offerless`,
    materials: sql`due_at, cause, order_id from ${selectLateMaterials(scope)} materials`,
  };
  const found = Object.entries(sources).map(
    ([kind, rest], rank) => sql`select request_id, ${sql.lit(kind)} as kind, ${sql.lit(rank)} as rank, ${rest}`,
  );
  return sql`(select distinct on (request_id, kind = 'materials') * from (${sql.join(found, sql` union all `)}) found
    order by request_id, kind = 'materials', rank, order_id)`;
}

export function riskCount(scope: Scope) {
  return sql<number>`(select count(*) from ${selectRisks(scope)} risks)`;
}
