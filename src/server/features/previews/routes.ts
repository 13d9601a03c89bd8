import { getLinkPicture } from '../../../contract/files.ts';
import { asJpeg } from '../../platform/files/photos.ts';
import { lastingFile, route } from '../../platform/http/route.ts';
import { avatarPath } from '../accounts/avatars.ts';
import { openPhoto } from '../catalog/photo-files.ts';

export const previewRoutes = [
  route(getLinkPicture, async (call) => {
    const { kind, key } = call.params;
    const photo = await (kind === 'product' ? openPhoto(call, key, 400) : call.files.read(avatarPath(key)));
    return lastingFile(photo && (await asJpeg(photo)));
  }),
];
