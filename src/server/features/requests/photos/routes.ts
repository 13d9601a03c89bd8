import { getRequestPhoto } from '../../../../contract/api/media/files.ts';
import * as api from '../../../../contract/api/requests/requests.ts';
import { route } from '../../../platform/http/route.ts';
import { openPhoto, readOwnPhoto } from './photos.ts';
import { uploadPhoto } from './upload-photo.ts';

export const requestPhotoRoutes = [
  route(api.uploadPhoto, (call) => uploadPhoto(call, call.user.id, call.body.file)),
  route(api.getOwnPhoto, (call) => readOwnPhoto(call, call.user.id, call.params.id)),
  route(getRequestPhoto, async (call) => ({
    content: await openPhoto(call, call.params.key, call.params.size, call.query),
    // Not kept on disk, where it would outlive the login.
    cacheControl: 'no-store',
  })),
];
