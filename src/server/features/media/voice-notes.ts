// Voice notes. A user uploads each one ahead of a message or a form, which then names it by id.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { VoiceNote } from '../../../contract/api/media/voice.ts';
import type { Context, Scope, Tx } from '../../platform/context.ts';
import { checkSignature, type Signed, signUrl } from '../../platform/files/signed-url.ts';
import { removeAfterCommit, withNewFiles } from '../../platform/files/stored-files.ts';
import { prepareVoice, voiceTypes } from '../../platform/files/voice.ts';
import type { FileAnswer } from '../../platform/http/route.ts';
import { badField } from '../../platform/refusal.ts';
import { privateFile } from './private-file.ts';
import { sweepUnused } from './sweep-unused.ts';

interface VoiceNoteRow {
  id: number;
  fileName: string;
  seconds: number;
}

export const voicePath = (fileName: string) => `voice-notes/${fileName}`;
const addressOf = (fileName: string) => `/api/voice-notes/${fileName}`;
export const discardVoiceFiles = (tx: Tx, fileNames: string[]) => removeAfterCommit(tx, fileNames.map(voicePath));

export async function uploadVoiceNote(context: Context, ownerId: string, upload: Uint8Array): Promise<VoiceNote> {
  const { extension, seconds, content } = await prepareVoice(upload, 'file');
  const fileName = `${randomUUID()}.${extension}`;
  const row = await withNewFiles(context, [{ path: voicePath(fileName), content }], () =>
    context.db
      .insertInto('voiceNotes')
      .values({ ownerId, fileName, seconds, createdAt: context.now })
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
  return toVoiceNote(context, row);
}

/** Checks that the user uploaded the voice note, and marks it as used for good. Returns the id to store. */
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

/** A subquery for the voice note whose id is in `column`. Pass its value to `toVoiceNote`. */
export function voiceNoteIn(column: string) {
  return sql<VoiceNoteRow | null>`(select json_build_object('id', id, 'fileName', file_name, 'seconds', seconds)
    from voice_notes where voice_notes.id = ${sql.ref(column)})`;
}

export function toVoiceNote(scope: Scope, row: VoiceNoteRow): VoiceNote;
export function toVoiceNote(scope: Scope, row: VoiceNoteRow | null): VoiceNote | null;
export function toVoiceNote(scope: Scope, row: VoiceNoteRow | null): VoiceNote | null {
  return row && { id: row.id, seconds: row.seconds, url: signUrl(scope, addressOf(row.fileName)) };
}

export async function serveVoiceNote(context: Context, fileName: string, signed: Signed): Promise<FileAnswer> {
  checkSignature(context, addressOf(fileName), signed);
  const type = voiceTypes[fileName.split('.')[1] as keyof typeof voiceTypes];
  return privateFile(await context.files.read(voicePath(fileName)), type);
}

export const forgetUnusedVoiceNotes = sweepUnused({
  name: 'forget-unused-voice-notes',
  files: { discard: discardVoiceFiles },
  deleteUnused: ({ db }, before) =>
    db
      .deleteFrom('voiceNotes')
      .where('isUsed', 'is', false)
      .where('createdAt', '<', before)
      .returning('fileName as key')
      .execute(),
});
