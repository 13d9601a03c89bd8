import type { SharedVisit } from '../../../../contract/api/requests/shared-visit.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import { withoutRepeats } from '../../../../contract/rules/lifecycles/job-payment.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { hashOfLinkToken } from '../../../platform/link-tokens.ts';
import { notFound } from '../../../platform/refusal.ts';
import { amountToPay } from '../../jobs/amount-to-pay.ts';
import { readJob } from '../../jobs/job-rows.ts';
import { listMoneyRecords, totalOf } from '../../jobs/payments/payment-rows.ts';
import { isCodeLocked, readDoorCode } from '../../jobs/visits/door-code.ts';
import { isAtDoorWithoutCode } from '../../jobs/visits/visit-view.ts';
import { readWorker } from '../../workers/queries.ts';
import { selectLiveLinks } from './links.ts';

/** It holds nothing that the customer typed, since that may name an address or a number. */
export async function readSharedVisit(scope: Scope, token: string): Promise<SharedVisit> {
  const link = await selectLiveLinks(scope.db)
    .innerJoin('services', 'services.id', 'requests.serviceId')
    .innerJoin('users as customer', 'customer.id', 'requests.customerId')
    .select(['services.nameAr', 'services.nameEn', 'job.id as jobId', 'visitLinks.jobId as firstJobId'])
    .where('tokenHash', '=', hashOfLinkToken(token))
    .where('customer.isActive', 'is', true)
    .executeTakeFirstOrThrow(notFound);
  const { jobId, firstJobId } = link;
  return {
    serviceName: nameIn(scope.lang, link),
    visit: jobId ? { ...(await readVisit(scope, jobId)), isNewWorker: jobId !== firstJobId } : null,
  };
}

async function readVisit(scope: Scope, jobId: number) {
  const job = await readJob(scope, jobId);
  const { visit, workerId, paymentMethod } = job;
  return {
    worker: await readWorker(scope, workerId),
    startsAt: visit.startsAt.toISOString(),
    arrivesAt: visit.arrivesAt?.toISOString() ?? null,
    progress: visit.progress,
    isAtDoorWithoutCode: isAtDoorWithoutCode(scope, visit),
    price: toPounds(amountToPay(job)),
    paid: toPounds(totalOf(withoutRepeats(await listMoneyRecords(scope.db, jobId)))),
    paymentMethod,
    doorCode: isCodeLocked(visit) ? null : await readDoorCode(scope, visit),
  };
}
