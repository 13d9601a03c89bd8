import type { NewRun, RunChange } from '../../../contract/api/couriers/runs.ts';
import { cairoDay } from '../../../contract/rules/cairo-time.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { putOnRun } from './arrange-stops.ts';
import { linkEndOf, newLink } from './links.ts';
import { beginMove, updateRun } from './moves.ts';

function checkDay({ now }: Tx, day: string): void {
  if (day < cairoDay(now)) throw badField('day', 'dayGone');
}

export async function planRun(tx: Tx, admin: Actor, { orderIds = [], ...details }: NewRun): Promise<number> {
  checkDay(tx, details.day);
  const run = await tx.db
    .insertInto('runs')
    .values({ ...details, status: 'planned', createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await putOnRun(tx, run, orderIds);
  await audit(tx, admin.id, 'run.plan', String(run.id), { orderIds });
  return run.id;
}

export async function changeRun(tx: Tx, admin: Actor, id: number, edit: RunChange): Promise<void> {
  const run = await beginMove(tx, admin, id, 'change');
  const stored = { courierName: run.courierName, courierPhone: run.courierPhone, day: run.day };
  const { courierName = run.courierName, courierPhone = run.courierPhone, day = run.day } = checkEdit(stored, edit);
  if (day !== run.day) checkDay(tx, day);
  await updateRun(tx, run, { courierName, courierPhone, day });

  if (run.status !== 'out') return;
  // Whoever has the old number must not keep the buyers' details.
  if (courierPhone !== run.courierPhone) await updateRun(tx, run, newLink(tx, day));
  else if (day !== run.day) await updateRun(tx, run, { linkEndsAt: linkEndOf(tx, day) });
}

export async function discardRun(tx: Tx, admin: Actor, id: number): Promise<void> {
  await beginMove(tx, admin, id, 'discard');
  await tx.db.deleteFrom('runs').where('id', '=', id).execute();
}
