import type { Actor, Tx } from '../../platform/context.ts';
import { lockAndMove } from './moves.ts';
import { reopenRequest } from './reopen-request.ts';
import { tellWorker } from './tell.ts';

export async function takeBack(tx: Tx, customer: Actor, id: number): Promise<void> {
  const request = await lockAndMove(tx, customer, id, 'takeBack');
  await reopenRequest(tx, request, 'takenBack');
  await tellWorker(tx, request, 'takenBack');
}
