import * as api from '../../../contract/settings.ts';
import { route } from '../../platform/http/route.ts';
import { readManifest } from './manifest.ts';
import { listServices, readSite } from './queries.ts';
import { readShopSettings, updateShopSettings } from './shop-settings.ts';
import { updateSettings } from './update-settings.ts';

export const settingsRoutes = [
  route(api.listServices, listServices),
  route(api.getSite, readSite),
  route(api.getManifest, readManifest),
  route(api.updateSettings, async (call) => {
    await call.transaction((tx) => updateSettings(tx, call.user, call.body));
    return readSite(call);
  }),

  route(api.getShopTerms, readShopSettings),
  route(api.getShopSettings, readShopSettings),
  route(api.updateShopSettings, async (call) => {
    await call.transaction((tx) => updateShopSettings(tx, call.user, call.body));
    return readShopSettings(call);
  }),
];
