import { isDeepStrictEqual } from 'node:util';
import type { NewOffer } from '../../../../contract/api/requests/offers.ts';
import { editableOffer, editableQuote } from '../../../../contract/rules/editable.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { checkEdit } from '../../../platform/edits.ts';
import { holdAccount } from '../../accounts/lock-account.ts';
import { readProfile } from '../../accounts/queries.ts';
import { proposeMaterials } from '../../jobs/materials/materials.ts';
import { claimVoiceNote } from '../../media/voice-notes.ts';
import { checkTakesJobs } from '../../workers/debt-stop.ts';
import { keepProjectOpen } from '../expiry.ts';
import { checkTermsVersion, lockAndMove, updateRequest } from '../moves.ts';
import { checkRoomToInspect } from '../projects/inspections.ts';
import { showQuote } from '../projects/quote-view.ts';
import { readQuote } from '../projects/read-quote.ts';
import { readQuoteStart } from '../projects/working-days.ts';
import { tellCustomer } from '../tell.ts';
import { askForOtherTimes } from './ask-for-times.ts';
import { findOpenOffer } from './offer-statuses.ts';
import { readOfferTime } from './offer-times.ts';

/** A worker has one open offer per request, so a second one changes or renews the first. Returns the offer's id. */
export async function makeOffer(tx: Tx, worker: Actor, requestId: number, input: NewOffer): Promise<number> {
  const request = await lockAndMove(tx, worker, requestId, 'makeOffer');
  await checkTakesJobs(tx, worker.id, 'worker');
  await holdAccount(tx, worker.id);
  checkTermsVersion(request, input.termsVersion);
  const quote = readQuote(tx, request, input);
  const isOnlyToInspect = request.project !== null && quote.isInspection;
  if (isOnlyToInspect) await checkRoomToInspect(tx, requestId, worker.id);
  const { time, isTaken } =
    quote.stages.length > 0
      ? { time: await readQuoteStart(tx, worker.id, quote.stages), isTaken: false }
      : await readOfferTime(tx, worker.id, request, input);
  const offered = {
    ...quote,
    ...time,
    message: input.message ?? '',
    voiceNoteId: await claimVoiceNote(tx, worker.id, input.voiceNoteId),
    warrantyDays: input.warrantyDays ?? 0,
    materials: await proposeMaterials(tx, input.materials),
  };
  const earlier = await findOpenOffer(tx, requestId, worker.id);
  // A resend over a weak network must not look like a change, or the customer's accept would be refused.
  if (earlier?.status === 'pending' && isDeepStrictEqual(earlier, { ...earlier, ...offered })) return earlier.id;
  if (earlier) {
    const { id, version } = earlier;
    const terms = editableOffer({ ...earlier, price: toPounds(earlier.price) });
    checkEdit({ id, version, ...terms, ...editableQuote(showQuote(earlier)) }, input);
  }

  const columns = {
    ...offered,
    materials: JSON.stringify(offered.materials),
    lines: JSON.stringify(quote.lines),
    stages: JSON.stringify(quote.stages),
    exclusions: JSON.stringify(quote.exclusions),
    status: 'pending' as const,
    termsVersion: request.termsVersion,
    wasAskedForTime: false,
    updatedAt: tx.now,
  };
  const { id } = earlier
    ? await tx.db
        .updateTable('offers')
        .set({ ...columns, version: earlier.version + 1 })
        .where('id', '=', earlier.id)
        .returning('id')
        .executeTakeFirstOrThrow()
    : await tx.db
        .insertInto('offers')
        .values({ ...columns, requestId, workerId: worker.id, createdAt: tx.now })
        .returning('id')
        .executeTakeFirstOrThrow();

  if (isTaken) await tx.enqueue(askForOtherTimes, { workerId: worker.id });
  // The request stays open for as long as the offer can be taken.
  if (request.project) await keepProjectOpen(tx, request, (isOnlyToInspect && time.startsAt) || tx.now);
  else if (time.startsAt && time.startsAt > request.expiresAt)
    await updateRequest(tx, request, { expiresAt: time.startsAt });

  const { name } = await readProfile(tx, worker.id);
  const facts = { name, price: quote.price, when: (time.startsAt ?? request.startsAt).toISOString() };
  if (isOnlyToInspect) await tellCustomer(tx, request, 'inspectionOffered', facts);
  else if (request.project && earlier?.isInspection !== false) await tellCustomer(tx, request, 'quoteMade', facts);
  else await tellCustomer(tx, request, earlier ? 'offerChanged' : 'offerMade', facts);
  return id;
}
