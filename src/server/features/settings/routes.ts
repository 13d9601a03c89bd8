import { getAppIcon } from '../../../contract/api/media/files.ts';
import * as pages from '../../../contract/api/settings/pages.ts';
import * as api from '../../../contract/api/settings/settings.ts';
import { lastingFile, route } from '../../platform/http/route.ts';
import { iconPath, setLogo, uploadLogo } from './logo.ts';
import { readManifest } from './manifest.ts';
import { readPageSource, readPageText, savePage } from './pages.ts';
import { readSite } from './queries.ts';
import { readShopSettings } from './shop-settings.ts';
import { updateSettings } from './update-settings.ts';

export const settingsRoutes = [
  route(api.getSite, readSite),
  route(api.getManifest, readManifest),
  route(api.updateSettings, async (call) => {
    await call.transaction((tx) => updateSettings(tx, call.user, call.body));
    return readSite(call);
  }),

  route(api.setLogo, async (call) => {
    await uploadLogo(call, call.user, call.body.file);
    return readSite(call);
  }),
  route(api.removeLogo, async (call) => {
    await call.transaction((tx) => setLogo(tx, call.user, null));
    return readSite(call);
  }),
  route(getAppIcon, async ({ files, params }) => lastingFile(await files.read(iconPath(params.key, params.side)))),

  route(pages.getPage, (call) => readPageText(call, call.params.name, call.query.version)),
  route(pages.getPageSource, (call) => readPageSource(call, call.params.name)),
  route(pages.savePage, async (call) => {
    await call.transaction((tx) => savePage(tx, call.user, call.params.name, call.body));
    return readPageSource(call, call.params.name);
  }),

  route(api.getShopSettings, readShopSettings),
];
