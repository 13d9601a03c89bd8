// Staff choose a request's worker: its first, or one in place of the booked one.
import type { AssignForm, Candidate } from '../../../contract/api/dispatch/dispatch.ts';
import { after, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { barOf, type Exclusion } from '../../../contract/rules/dispatch.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { checkMove, lockJob } from '../jobs/moves.ts';
import { askWorker } from '../requests/assignments/ask-worker.ts';
import { termsAskedIn, type WaitingAssignment } from '../requests/assignments/assignment-view.ts';
import { bookAssigned } from '../requests/assignments/book-assigned.ts';
import { closeAssignment } from '../requests/assignments/close-assignment.ts';
import { checkNamedWorker } from '../requests/menu-jobs/wanted-time.ts';
import { type LockedRequest, lockRequest, move, recordRequestEvent, updateRequest } from '../requests/moves.ts';
import { isOfProject, requestStateOf } from '../requests/request-rows.ts';
import { isRevivable } from '../requests/urgent/restart-call.ts';
import { startCalling } from '../requests/urgent/waves.ts';
import { readNewStart, readWanted, type Wanted } from './assigned-terms.ts';
import { readCandidates } from './list-candidates.ts';
import { lockAsSeen } from './version.ts';
import { takeBackAssignment } from './withdraw-assignment.ts';

/** Returns the warnings about the worker, as `reassign` does. */
export async function assign(tx: Tx, clerk: Actor, id: number, form: AssignForm): Promise<Exclusion[]> {
  const request = await lockAsSeen(tx, clerk, id, form.version);
  if (request.status === 'waitingForExecution')
    throw new Refusal('dispatch.booked', { values: { name: request.workerName ?? '' } });

  if (isRevivable(tx, request)) {
    // Its customer was told that nobody is coming, and may have found someone else.
    if (!form.customerAgreed) throw new Refusal('dispatch.callEnded');
    await move(tx, request, 'reviveCall');
    if (!form.workerAgreed) await startCalling(tx, request);
  } else await move(tx, request, 'assign');
  const hasNewDate = form.startsAt ?? answeredBy(request, form);
  if (requestStateOf(tx, request, 'admin').needsNewDate && !hasNewDate) throw new Refusal('request.datePassed');

  const warnings = await giveToWorker(tx, clerk, id, form);
  await audit(tx, clerk.id, 'request.assign', String(id), { byPhone: Boolean(form.workerAgreed) });
  return warnings;
}

export async function reassign(tx: Tx, clerk: Actor, id: number, form: AssignForm): Promise<Exclusion[]> {
  const request = await lockAsSeen(tx, clerk, id, form.version);
  if (!request.jobId) throw new Refusal('request.wrongState');
  if (isOfProject(request)) throw new Refusal('project.needsQuote');
  checkMove(tx, await lockJob(tx, request.jobId, 'admin'), 'reassign');
  if (request.bookedWorkerId === form.workerId) throw badField('workerId', 'alreadyBooked');

  const warnings = await giveToWorker(tx, clerk, id, form);
  await audit(tx, clerk.id, 'request.reassign', String(id), { byPhone: Boolean(form.workerAgreed) });
  return warnings;
}

async function giveToWorker(tx: Tx, clerk: Actor, id: number, form: AssignForm): Promise<Exclusion[]> {
  const { workerId, workerAgreed, etaMinutes } = form;
  const request = await withAddress(tx, await lockRequest(tx, clerk, id), form.address);
  await makeWay(tx, request, form);

  const wanted = await readWanted(tx, request);
  const answered = answeredBy(request, form);
  const terms = {
    ...(answered ? termsAskedIn(answered) : wanted.terms),
    ...(form.startsAt && { startsAt: readNewStart(tx, form.startsAt) }),
  };
  const promised = workerAgreed && etaMinutes ? after(tx.now, etaMinutes * MINUTE) : null;
  const worker = await checkWorker(
    tx,
    { ...wanted, terms: { ...terms, startsAt: terms.startsAt ?? promised } },
    workerId,
  );

  await recordRequestEvent(tx, request, workerAgreed ? 'agreedByPhone' : 'assigned');
  if (workerAgreed) await bookAssigned(tx, request, terms, { workerId, etaMinutes });
  else await askWorker(tx, request, { workerId, workerName: worker.name, clerkId: clerk.id }, terms);
  return worker.conditions;
}

/** The waiting assignment, if the form is its worker's yes by phone. That yes is to the terms that were asked. */
function answeredBy({ assignment }: LockedRequest, { workerId, workerAgreed }: AssignForm): WaitingAssignment | null {
  return workerAgreed && assignment?.workerId === workerId ? assignment : null;
}

/** A street that the customer has given is never replaced. */
async function withAddress(tx: Tx, request: LockedRequest, address: string | undefined): Promise<LockedRequest> {
  if (!address || request.address) return request;
  await updateRequest(tx, request, { address });
  return { ...request, address };
}

/** An assignment that waits gives way to its own worker's yes by phone, or to a clerk who has seen it. */
async function makeWay(tx: Tx, request: LockedRequest, form: AssignForm): Promise<void> {
  const { assignment } = request;
  if (!assignment) return;
  if (answeredBy(request, form)) await closeAssignment(tx, request, 'accepted');
  else if (form.version) await takeBackAssignment(tx, request);
  else throw new Refusal('dispatch.assigned', { values: { name: assignment.workerName } });
}

async function checkWorker(tx: Tx, wanted: Wanted, workerId: string): Promise<Candidate> {
  await checkNamedWorker(tx, workerId, wanted.request.serviceId);
  const [worker] = await readCandidates(tx, wanted, [workerId]);
  const bar = worker && barOf(worker.conditions);
  if (bar === 'busy') throw new Refusal('dispatch.workerBusy', { data: { freeAt: worker?.freeAt } });
  if (bar === 'stoppedForDebt') throw new Refusal('worker.takesNoJobs');
  if (bar === 'blocked') throw new Refusal('dispatch.blocked');
  if (!worker || bar) throw badField('workerId', 'worker');
  return worker;
}
