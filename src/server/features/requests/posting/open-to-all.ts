import type { Actor, Tx } from '../../../platform/context.ts';
import { announceRequest } from '../announce-request.ts';
import { lockAndMove, updateRequest } from '../moves.ts';

export async function openToAll(tx: Tx, customer: Actor, id: number): Promise<void> {
  const request = await lockAndMove(tx, customer, id, 'openToAll');
  await updateRequest(tx, request, { namedWorkerId: null });
  await tx.enqueue(announceRequest, { requestId: id });
}
