import type { Tx } from '../../platform/context.ts';
import { removeAfterCommit } from '../../platform/files/stored-files.ts';
import { voicePath } from './voice-notes.ts';

/** Whatever carried them must have let go of them first. */
export async function eraseVoiceNotes(tx: Tx, ownerId: string): Promise<void> {
  const gone = await tx.db.deleteFrom('voiceNotes').where('ownerId', '=', ownerId).returning('fileName').execute();
  await removeAfterCommit(
    tx,
    gone.map(({ fileName }) => voicePath(fileName)),
  );
}
