import { isDeepStrictEqual } from 'node:util';
import { toPiastres } from '../../../contract/rules/money.ts';
import type { NewOffer } from '../../../contract/api/requests/offers.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { holdAccount } from '../accounts/lock-account.ts';
import { readProfile } from '../accounts/queries.ts';
import { claimVoiceNote } from '../media/voice-notes.ts';
import { proposeMaterials } from './materials.ts';
import { checkTerms, lockAndMove } from './moves.ts';
import { standing } from './offer-statuses.ts';
import { tellCustomer } from './tell.ts';

/** A worker has one live offer on a request, so a second one changes or renews the first. Returns the offer's id. */
export async function makeOffer(tx: Tx, worker: Actor, requestId: number, input: NewOffer): Promise<number> {
  const request = await lockAndMove(tx, worker, requestId, 'makeOffer');
  await holdAccount(tx, worker.id);
  checkTerms(request, input.termsVersion);
  const price = input.price === undefined ? request.price : toPiastres(input.price);
  const said = {
    message: input.message ?? '',
    voiceNoteId: await claimVoiceNote(tx, worker.id, input.voiceNoteId),
    price,
    warrantyDays: input.warrantyDays ?? 0,
    materials: await proposeMaterials(tx, input.materials),
  };
  const live = await tx.db
    .selectFrom('offers')
    .selectAll()
    .where((eb) => eb.and({ requestId, workerId: worker.id }))
    .where('status', 'in', standing)
    .executeTakeFirst();
  // A resend over a weak network must not look like a change, which would turn away her accept.
  if (live?.status === 'pending' && isDeepStrictEqual(live, { ...live, ...said })) return live.id;

  const terms = {
    ...said,
    materials: JSON.stringify(said.materials),
    status: 'pending' as const,
    termsVersion: request.termsVersion,
    updatedAt: tx.now,
  };
  const { id } = live
    ? await tx.db
        .updateTable('offers')
        .set({ ...terms, version: live.version + 1 })
        .where('id', '=', live.id)
        .returning('id')
        .executeTakeFirstOrThrow()
    : await tx.db
        .insertInto('offers')
        .values({ ...terms, requestId, workerId: worker.id, createdAt: tx.now })
        .returning('id')
        .executeTakeFirstOrThrow();

  const { name } = await readProfile(tx, worker.id);
  await tellCustomer(tx, request, live ? 'offerChanged' : 'offerMade', { name, price });
  return id;
}
