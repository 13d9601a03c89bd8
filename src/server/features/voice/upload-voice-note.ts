import { randomUUID } from 'node:crypto';
import type { VoiceNote } from '../../../contract/api/media/voice.ts';
import type { Context } from '../../platform/context.ts';
import { withNewFiles } from '../../platform/files/stored-files.ts';
import { prepareVoice } from '../../platform/files/voice.ts';
import { toVoiceNote, voicePath } from './voice-notes.ts';

export async function uploadVoiceNote(context: Context, ownerId: string, upload: Uint8Array): Promise<VoiceNote> {
  const { extension, seconds, content } = await prepareVoice(upload, 'file');
  const fileName = `${randomUUID()}.${extension}`;
  const stored = await withNewFiles(context, [{ path: voicePath(fileName), content }], () =>
    context.db
      .insertInto('voiceNotes')
      .values({ ownerId, fileName, seconds, createdAt: context.now })
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
  return toVoiceNote(context, stored);
}
