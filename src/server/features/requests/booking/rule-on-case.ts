import type { Ruling } from '../../../../contract/api/jobs/cases.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readCase } from '../../jobs/cases/case-queries.ts';
import { resolveCase } from '../../jobs/cases/resolve-case.ts';
import { lockRequest } from '../moves.ts';
import { moveJobOf } from './follow-job.ts';

/** A ruling can end the case's job, and so its request. */
export async function ruleOnCase(tx: Tx, admin: Actor, caseId: number, ruling: Ruling): Promise<void> {
  const { requestId, jobId } = await readCase(tx, caseId);
  const request = await lockRequest(tx, admin, requestId);
  // A job leaves its request only once its cases are closed.
  if (request.jobId !== jobId) throw new Refusal('case.closed');
  await moveJobOf(tx, request, (job) => resolveCase(tx, job, { ...ruling, admin, caseId }));
}
