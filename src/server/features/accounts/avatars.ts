import type { Tx } from '../../platform/context.ts';
import { publicPictures } from '../media/pictures.ts';

/** Public, since workers' photos appear on public pages. */
export const avatars = publicPictures({ folder: 'avatars', size: { side: 256, isSquare: true } });

export function avatarUrl(key: string | null): string | null {
  return key && avatars.url(key);
}

export async function setAvatar(tx: Tx, userId: string, avatarKey: string | null): Promise<void> {
  const old = await tx.db
    .selectFrom('users')
    .select('avatarKey')
    .where('id', '=', userId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  await tx.db.updateTable('users').set({ avatarKey }).where('id', '=', userId).execute();
  await avatars.discard(tx, [old.avatarKey]);
}
