import { getLinkPicture } from '../../../contract/api/media/files.ts';
import { HOUR } from '../../../contract/rules/cairo-time.ts';
import { type Allowance, throttle } from '../../platform/counters.ts';
import { asJpeg } from '../../platform/files/photos.ts';
import { lastingFile, route } from '../../platform/http/route.ts';
import { avatars } from '../accounts/avatars.ts';
import { shopPhotos } from '../catalog/photo-files.ts';

/** Limited, since each call encodes a picture. */
const perAddress: Allowance = { name: 'link-pictures', times: 1000, per: HOUR };

export const previewRoutes = [
  route(getLinkPicture, async (call) => {
    await throttle(call, perAddress, call.address);
    const { kind, key } = call.params;
    const photo = await (kind === 'product' ? shopPhotos.read(call, key, 400) : avatars.read(call, key));
    return lastingFile(photo && (await asJpeg(photo)));
  }),
];
