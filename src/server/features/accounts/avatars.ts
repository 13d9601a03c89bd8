import { randomUUID } from 'node:crypto';
import type { Tx } from '../../platform/context.ts';
import { preparePhoto } from '../../platform/files/photos.ts';
import { type NewFile, removeAfterCommit } from '../../platform/files/stored-files.ts';

export function avatarPath(key: string): string {
  return `avatars/${key}.webp`;
}

/** Not signed, since workers' photos are public. The key cannot be guessed, and changes with the photo. */
export function avatarUrl(key: string | null): string | null {
  return key && `/api/avatars/${key}`;
}

export async function prepareAvatar(upload: Uint8Array): Promise<NewFile & { key: string }> {
  const key = randomUUID();
  return {
    key,
    path: avatarPath(key),
    content: await preparePhoto(upload, 'profileImage', { side: 256, isSquare: true }),
  };
}

export async function setAvatar(tx: Tx, userId: string, avatarKey: string | null): Promise<void> {
  const old = await tx.db
    .selectFrom('users')
    .select('avatarKey')
    .where('id', '=', userId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  await tx.db.updateTable('users').set({ avatarKey }).where('id', '=', userId).execute();
  if (old.avatarKey) await removeAfterCommit(tx, [avatarPath(old.avatarKey)]);
}
