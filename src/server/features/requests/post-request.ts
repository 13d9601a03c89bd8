import type { RequestForm } from '../../../contract/api/requests/requests.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { holdAccount } from '../accounts/lock-account.ts';
import { announceRequest } from './announce-request.ts';
import { lockRequest, recordEvent } from './moves.ts';
import { readRequestForm } from './read-request-form.ts';
import { checkIsAhead, expiryOf } from './schedule.ts';
import { setPhotos } from './photos/set-photos.ts';
import { tell } from './tell.ts';

export async function postRequest(tx: Tx, customer: Actor, form: RequestForm): Promise<number> {
  await holdAccount(tx, customer.id);
  const columns = await readRequestForm(tx, customer, form, { namedWorkerId: form.workerId ?? null });
  checkIsAhead(columns.startsAt, tx.now);

  const { id } = await tx.db
    .insertInto('requests')
    .values({
      ...columns,
      customerId: customer.id,
      status: 'pending',
      expiresAt: expiryOf(columns.startsAt, tx.now),
      createdAt: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (form.photoIds) await setPhotos(tx, customer.id, id, form.photoIds);
  const request = await lockRequest(tx, customer, id);
  await recordEvent(tx, request, 'posted');

  if (form.workerId) await tell(tx, [form.workerId], request, 'requestDirect');
  else await tx.enqueue(announceRequest, { requestId: id });
  return id;
}
