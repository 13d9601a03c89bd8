// One number and one ID make one enrolment. Each check takes a lock, so that two verifiers cannot both pass it.
import { sql } from 'kysely';
import type { EarlierEnrolment } from '../../../contract/api/enrolment/enrolment.ts';
import type { Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { lockNumber } from '../accounts/login-names.ts';
import { hashOfId, isIdNumberInUse } from '../workers/verification/queries.ts';
import { selectEnrolments } from './queries.ts';

function exists(field: string, data: EarlierEnrolment): Refusal {
  return new Refusal('enrolment.exists', { field, data });
}

/** `idNumber` is that of a new enrolment. With it, a form that is sent twice is told from another worker's. */
export async function checkNumberUnused(tx: Tx, phone: string, idNumber?: string): Promise<void> {
  const holder = await lockNumber(tx, phone);
  const earlier = await selectEnrolments(tx.db)
    .where((eb) => eb.or([eb.and({ phone, isUnclaimed: true }), eb('loginPhone', '=', phone)]))
    .executeTakeFirst();
  const isSameWorker = earlier !== undefined && tx.keys.unsealText(earlier.idNumberSealed) === idNumber;
  if (holder && !isSameWorker) throw new Refusal('enrolment.numberHasAccount', { field: 'phone' });
  if (earlier) throw exists('phone', { userId: earlier.userId, isSameWorker });
}

export async function checkIdUnused(tx: Tx, idNumber: string): Promise<void> {
  const hash = hashOfId(tx, idNumber);
  await sql`select pg_advisory_xact_lock(hashtext('enrolled_id'), hashtext(${hash}))`.execute(tx.db);
  const earlier = await selectEnrolments(tx.db)
    .where((eb) => eb.and({ idNumberHash: hash, isUnclaimed: true }))
    .executeTakeFirst();
  if (earlier) throw exists('idNumber', { userId: earlier.userId, isSameWorker: false });
  if (await isIdNumberInUse(tx, hash)) throw new Refusal('enrolment.idHasAccount', { field: 'idNumber' });
}
