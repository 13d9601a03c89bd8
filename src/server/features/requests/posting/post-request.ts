import type { RequestForm } from '../../../../contract/api/requests/requests.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { holdAccount } from '../../accounts/lock-account.ts';
import { rememberAddress } from '../../addresses/save-address.ts';
import { checkIsAhead } from '../../jobs/visits/slots.ts';
import { setRequestPhotos } from '../../media/attach-photos.ts';
import { announceRequest } from '../announce-request.ts';
import { expiryOf } from '../expiry.ts';
import { lockRequest, recordRequestEvent } from '../moves.ts';
import { districtFactOf, tell } from '../tell.ts';
import type { Place } from './read-place.ts';
import { readRequestForm } from './read-request-form.ts';

export async function postRequest(tx: Tx, customer: Actor, form: RequestForm, earlierPlace?: Place): Promise<number> {
  await holdAccount(tx, customer.id);
  const columns = await readRequestForm(tx, customer, form, { earlierPlace });
  checkIsAhead(columns.startsAt, tx.now);

  const { id } = await tx.db
    .insertInto('requests')
    .values({
      ...columns,
      project: columns.project && JSON.stringify(columns.project),
      customerId: customer.id,
      kind: 'offers',
      status: 'pending',
      expiresAt: expiryOf(columns, tx.now),
      createdAt: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (form.photoIds) await setRequestPhotos(tx, customer.id, id, form.photoIds);
  const request = await lockRequest(tx, customer, id);
  await recordRequestEvent(tx, request, 'posted');

  const direct = request.project ? 'projectDirect' : 'requestDirect';
  if (form.workerId) await tell(tx, [form.workerId], request, direct, await districtFactOf(tx, request));
  else await tx.enqueue(announceRequest, { requestId: id });
  await rememberAddress(tx, customer.id, columns, form);
  return id;
}
