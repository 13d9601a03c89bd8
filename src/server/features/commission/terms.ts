import type { CommissionTerms, CommissionTermsChange } from '../../../contract/api/commission/terms.ts';
import { toPiastres, toPounds } from '../../../contract/rules/money.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { audit } from '../audit/audit.ts';

export async function readCommissionTerms({ db }: Scope): Promise<CommissionTerms> {
  const { daysToPay, debtLimit } = await db.selectFrom('commissionTerms').selectAll().executeTakeFirstOrThrow();
  return { daysToPay, debtLimit: debtLimit && toPounds(debtLimit) };
}

export async function saveCommissionTerms(tx: Tx, admin: Actor, edit: CommissionTermsChange): Promise<void> {
  await tx.db.selectFrom('commissionTerms').selectAll().forNoKeyUpdate().execute();
  const stored = await readCommissionTerms(tx);
  const change = checkEdit(stored, edit);
  const { daysToPay = stored.daysToPay, debtLimit = stored.debtLimit } = change;
  await tx.db
    .updateTable('commissionTerms')
    .set({ daysToPay, debtLimit: debtLimit && toPiastres(debtLimit) })
    .execute();
  await audit(tx, admin.id, 'settings.update', 'commission', change);
}
