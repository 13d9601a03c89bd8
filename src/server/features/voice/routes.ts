import * as api from '../../../contract/api/media/voice.ts';
import { route } from '../../platform/http/route.ts';
import { uploadVoiceNote } from './upload-voice-note.ts';
import { openVoiceNote } from './voice-notes.ts';

export const voiceRoutes = [
  route(api.uploadVoiceNote, (call) => uploadVoiceNote(call, call.user.id, call.body.file)),
  route(api.getVoiceNote, (call) => openVoiceNote(call, call.params.fileName, call.query)),
];
