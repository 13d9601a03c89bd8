import type { SettingsChange } from '../../../contract/api/settings/settings.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { setInspectionFee } from '../trades/set-inspection-fee.ts';
import { lockSettings } from './queries.ts';

export async function updateSettings(tx: Tx, admin: Actor, edit: SettingsChange): Promise<void> {
  const stored = await lockSettings(tx);
  const change = checkEdit({ ...stored, commissionPercent: stored.commissionBasisPoints / 100 }, edit);
  const { commissionPercent, inspectionFees = [], ...details } = change;

  await tx.db
    .updateTable('settings')
    .set((eb) => ({
      ...details,
      commissionBasisPoints:
        commissionPercent === undefined ? eb.ref('commissionBasisPoints') : Math.round(commissionPercent * 100),
    }))
    .execute();

  for (const { serviceId, fee } of inspectionFees) {
    if (!(await setInspectionFee(tx, serviceId, fee))) throw badField('inspectionFees', 'service');
  }
  await audit(tx, admin.id, 'settings.update', 'settings', change);
}

export async function markMailTested(tx: Tx, admin: Actor): Promise<void> {
  await tx.db.updateTable('settings').set({ isMailTested: true }).execute();
  await audit(tx, admin.id, 'settings.testMail', 'settings');
}

export async function storeStrictSecurity({ db }: Tx, isStrictSecurity: boolean): Promise<void> {
  await db.updateTable('settings').set({ isStrictSecurity }).execute();
}
