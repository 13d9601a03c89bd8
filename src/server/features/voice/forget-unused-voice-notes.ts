import { after, HOUR } from '../../../contract/rules/cairo-time.ts';
import { removeAfterCommit, UNUSED_UPLOAD_LIFE } from '../../platform/files/stored-files.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { voicePath } from './voice-notes.ts';

export const forgetUnusedVoiceNotes = defineTask({
  name: 'forget-unused-voice-notes',
  every: HOUR,
  run: ({ transaction }) =>
    transaction(async (tx) => {
      const gone = await tx.db
        .deleteFrom('voiceNotes')
        .where('isUsed', 'is', false)
        .where('createdAt', '<', after(tx.now, -UNUSED_UPLOAD_LIFE))
        .returning('fileName')
        .execute();
      await removeAfterCommit(
        tx,
        gone.map(({ fileName }) => voicePath(fileName)),
      );
    }),
});
