// How the things that carry a voice note read it, and where its file is.
import { sql } from 'kysely';
import type { VoiceNote } from '../../../contract/api/media/voice.ts';
import type { Context, Scope, Tx } from '../../platform/context.ts';
import { checkSignature, type Signed, signUrl } from '../../platform/files/signed-url.ts';
import { voiceTypes } from '../../platform/files/voice.ts';
import type { FileAnswer } from '../../platform/http/route.ts';
import { badField } from '../../platform/refusal.ts';

interface Stored {
  id: number;
  fileName: string;
  seconds: number;
}

export const voicePath = (fileName: string) => `voice-notes/${fileName}`;
const addressOf = (fileName: string) => `/api/voice-notes/${fileName}`;

export function voiceNoteIn(column: string) {
  return sql<Stored | null>`(select json_build_object('id', id, 'fileName', file_name, 'seconds', seconds)
    from voice_notes where voice_notes.id = ${sql.ref(column)})`;
}

export function toVoiceNote(scope: Scope, stored: Stored): VoiceNote;
export function toVoiceNote(scope: Scope, stored: Stored | null): VoiceNote | null;
export function toVoiceNote(scope: Scope, stored: Stored | null): VoiceNote | null {
  return stored && { id: stored.id, seconds: stored.seconds, url: signUrl(scope, addressOf(stored.fileName)) };
}

/** Checks that it is hers, and keeps it from being swept. Gives what to store. */
export async function claimVoiceNote({ db }: Tx, ownerId: string, id: number | undefined): Promise<number | null> {
  if (id === undefined) return null;
  await db
    .updateTable('voiceNotes')
    .set({ isUsed: true })
    .where((eb) => eb.and({ id, ownerId }))
    .returning('id')
    .executeTakeFirstOrThrow(() => badField('voiceNoteId', 'voiceGone'));
  return id;
}

export async function openVoiceNote(context: Context, fileName: string, signed: Signed): Promise<FileAnswer> {
  checkSignature(context, addressOf(fileName), signed);
  const type = voiceTypes[fileName.split('.')[1] as keyof typeof voiceTypes];
  return { content: await context.files.read(voicePath(fileName)), type, cacheControl: 'no-store' };
}
