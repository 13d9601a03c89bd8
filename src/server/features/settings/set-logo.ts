import type { Actor, Tx } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { discardPicture } from './pictures.ts';
import { lockSettings } from './queries.ts';

export async function setLogo(tx: Tx, admin: Actor, logoKey: string | null): Promise<void> {
  await discardPicture(tx, (await lockSettings(tx)).logoKey);
  await tx.db.updateTable('settings').set({ logoKey }).execute();
  await audit(tx, admin.id, 'settings.logo', 'settings', { logoKey });
}
