import type { Scope, Tx } from '../../platform/context.ts';
import { faces } from './faces.ts';

export function exportEnrolment({ db }: Scope, userId: string) {
  return db.selectFrom('enrolments').select(['createdAt', 'claimedAt']).where('userId', '=', userId).executeTakeFirst();
}

export async function listFaceFiles({ db }: Scope, userId: string): Promise<string[]> {
  const rows = await db.selectFrom('enrolments').select('faceKey').where('userId', '=', userId).execute();
  return rows.flatMap(({ faceKey }) => (faceKey ? faces.path(faceKey) : []));
}

export async function eraseEnrolment(tx: Tx, userId: string): Promise<void> {
  const erased = tx.db.deleteFrom('enrolments').where('userId', '=', userId).returning('faceKey');
  await faces.discard(tx, [(await erased.executeTakeFirst())?.faceKey ?? null]);
}
