import { getRequestPhoto, getSitePicture } from '../../../contract/api/media/files.ts';
import * as voice from '../../../contract/api/media/voice.ts';
import * as requests from '../../../contract/api/requests/requests.ts';
import { route } from '../../platform/http/route.ts';
import { photos, readOwnPhoto, uploadPhoto } from './photos.ts';
import { sitePictures } from './site-pictures.ts';
import { serveVoiceNote, uploadVoiceNote } from './voice-notes.ts';

export const mediaRoutes = [
  route(requests.uploadPhoto, (call) => uploadPhoto(call, call.user.id, call.body.file)),
  route(requests.getOwnPhoto, (call) => readOwnPhoto(call, call.user.id, call.params.id)),
  route(getRequestPhoto, photos.serve),

  route(voice.uploadVoiceNote, (call) => uploadVoiceNote(call, call.user.id, call.body.file)),
  route(voice.getVoiceNote, (call) => serveVoiceNote(call, call.params.fileName, call.query)),

  route(getSitePicture, sitePictures.serve),
];
