import { getLinkPicture } from '../../../contract/api/media/files.ts';
import { getShowcase, getTradePage } from '../../../contract/api/public-pages/public-pages.ts';
import { HOUR } from '../../../contract/rules/cairo-time.ts';
import type { Context } from '../../platform/context.ts';
import { type Allowance, throttle } from '../../platform/counters.ts';
import { lastingFile, route } from '../../platform/http/route.ts';
import { notFound } from '../../platform/refusal.ts';
import { avatars } from '../accounts/avatars.ts';
import { shopPhotos } from '../catalog/photo-files.ts';
import { iconPath } from '../settings/logo.ts';
import { photoPicture, sitePicture } from './link-pictures.ts';
import { readShowcase } from './showcase.ts';
import { findTradePage } from './trade-page.ts';

/** Limited, since each call encodes a picture. */
const perAddress: Allowance = { name: 'link-pictures', times: 1000, per: HOUR };

/** For each kind of link, the stored file that a key names, and how it becomes the link's picture. */
const kinds = {
  product: { read: (context: Context, key: string) => shopPhotos.read(context, key, 400), draw: photoPicture },
  worker: { read: (context: Context, key: string) => avatars.read(context, key), draw: photoPicture },
  site: { read: ({ files }: Context, key: string) => files.read(iconPath(key, '512')), draw: sitePicture },
};

export const publicPageRoutes = [
  route(getShowcase, readShowcase),

  route(getTradePage, async (call) => {
    const page = await findTradePage(call, call.params.trade, call.query.district);
    if (!page) throw notFound();
    return page;
  }),

  route(getLinkPicture, async (call) => {
    await throttle(call, perAddress, call.address);
    const { read, draw } = kinds[call.params.kind];
    const stored = await read(call, call.params.key);
    return lastingFile(stored && (await draw(stored)));
  }),
];
