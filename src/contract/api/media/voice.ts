import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Signature } from './files.ts';

export const VoiceNote = z.object({ id: z.int(), url: z.string(), seconds: z.number() });
export type VoiceNote = z.output<typeof VoiceNote>;

export const uploadVoiceNote = endpoint({
  route: 'POST /api/voice-notes',
  summary: 'Upload a recording, for the `voiceNoteId` of a message, a request or an offer of your own',
  access: 'party',
  form: true,
  upload: 'voice',
  rate: 'upload',
  body: z.object({ file: field.file }),
  reply: VoiceNote,
});

export const getVoiceNote = endpoint({
  route: 'GET /api/voice-notes/{fileName}',
  summary: 'A recording, by the signed address that its message, request or offer gives. Takes `Range`',
  access: 'public',
  params: z.object({ fileName: field.token }),
  query: Signature,
  reply: 'audio',
});
