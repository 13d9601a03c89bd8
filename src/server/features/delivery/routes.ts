import * as api from '../../../contract/api/delivery/fees.ts';
import { getShopTerms } from '../../../contract/api/settings/settings.ts';
import { route } from '../../platform/http/route.ts';
import { readShopSettings } from '../settings/shop-settings.ts';
import { readDeliverySettings, updateDeliverySettings } from './delivery-settings.ts';
import { readPickUp } from './pick-up.ts';
import { readTariff } from './tariff.ts';
import { deleteZone, saveZone } from './zone-rates.ts';
import { findZone } from './zone.ts';

export const deliveryRoutes = [
  route(getShopTerms, async (call) => ({ ...(await readShopSettings(call)), pickUp: await readPickUp(call) })),
  route(api.getTariff, async (call) => readTariff(call, await findZone(call, call.query))),

  route(api.getDeliverySettings, readDeliverySettings),
  route(api.updateDeliverySettings, async (call) => {
    await call.transaction((tx) => updateDeliverySettings(tx, call.user, call.body));
    return readDeliverySettings(call);
  }),
  route(api.saveZone, async (call) => {
    await call.transaction((tx) => saveZone(tx, call.user, call.body));
    return readDeliverySettings(call);
  }),
  route(api.deleteZone, async (call) => {
    await call.transaction((tx) => deleteZone(tx, call.user, call.query));
    return readDeliverySettings(call);
  }),
];
