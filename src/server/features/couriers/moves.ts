// What every action on a run does first. The run is locked before its orders, and they before their products.
import type { Selectable, Updateable } from 'kysely';
import { canMoveRun, type RunMove } from '../../../contract/rules/lifecycles/run.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';

export type RunRow = Selectable<Tables['runs']>;

/** Refuses a move that the run's status does not allow. */
export async function lockRun({ db }: Tx, id: number, name: RunMove): Promise<RunRow> {
  const run = await db
    .selectFrom('runs')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  if (!canMoveRun(name, run)) throw new Refusal('run.wrongState');
  return run;
}

/** Locks the run, and logs the admin's move. */
export async function beginMove(tx: Tx, admin: Actor, id: number, name: RunMove, details?: object): Promise<RunRow> {
  const run = await lockRun(tx, id, name);
  await audit(tx, admin.id, `run.${name}`, String(id), details);
  return run;
}

export async function updateRun({ db }: Tx, { id }: RunRow, change: Updateable<Tables['runs']>): Promise<void> {
  await db.updateTable('runs').set(change).where('id', '=', id).execute();
}

export async function updateRunOrders(
  { db }: Tx,
  run: RunRow,
  orders: { id: number }[],
  change: Updateable<Tables['runOrders']>,
): Promise<void> {
  if (orders.length === 0) return;
  const ids = orders.map(({ id }) => id);
  await db.updateTable('runOrders').set(change).where('runId', '=', run.id).where('orderId', 'in', ids).execute();
}

/** Refuses a move that was decided on a page with other orders or stops than the run has now. */
export function checkSameIds(seen: number[], present: { id: number }[]): void {
  if (seen.length !== present.length || present.some(({ id }) => !seen.includes(id))) throw new Refusal('run.changed');
}
