import type { Actor, Tx } from '../../../platform/context.ts';
import { freeUse } from '../../coupons/uses.ts';
import { announceRequest } from '../announce-request.ts';
import { overtakeAssignment } from '../assignments/close-assignment.ts';
import { expiryOf } from '../expiry.ts';
import { lockAndMove, updateRequest } from '../moves.ts';

/** A request from the menu gives up its fixed price, which stays as its budget, and its coupon. */
export async function openToAll(tx: Tx, customer: Actor, id: number): Promise<void> {
  const request = await lockAndMove(tx, customer, id, 'openToAll');
  await updateRequest(tx, request, { namedWorkerId: null });
  if (request.kind === 'menu') {
    await overtakeAssignment(tx, request);
    await updateRequest(tx, request, { kind: 'offers', items: '[]', expiresAt: expiryOf(request, tx.now) });
  }
  if (request.couponUseId) {
    await freeUse(tx, request.couponUseId);
    await updateRequest(tx, request, { couponUseId: null, couponDiscount: 0 });
  }
  await tx.enqueue(announceRequest, { requestId: id });
}
