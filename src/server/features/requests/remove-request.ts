import type { Actor, Tx } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { closeCancelled } from './cancel-request.ts';
import { lockAndMove } from './moves.ts';
import { tellCustomer } from './tell.ts';

export async function removeRequest(tx: Tx, admin: Actor, id: number, { reason }: { reason: string }): Promise<void> {
  const request = await lockAndMove(tx, admin, id, 'remove');
  await closeCancelled(tx, request, reason);
  await tellCustomer(tx, request, 'requestRemoved', { reason });
  await audit(tx, admin.id, 'request.cancel', String(id));
}
