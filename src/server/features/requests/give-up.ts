import type { Actor, Tx } from '../../platform/context.ts';
import { announceRequest } from './announce-request.ts';
import { hideRequest } from './hide-request.ts';
import { lockAndMove } from './moves.ts';
import { reopenRequest } from './reopen-request.ts';
import { tellCustomer } from './tell.ts';

export async function giveUp(tx: Tx, worker: Actor, id: number, { reason }: { reason: string }): Promise<void> {
  const request = await lockAndMove(tx, worker, id, 'giveUp');
  await reopenRequest(tx, request, 'gaveUp', reason);
  await hideRequest(tx, worker, id);
  await tellCustomer(tx, request, 'gaveUp', { reason });
  await tx.enqueue(announceRequest, { requestId: id });
}
