import * as api from '../../../contract/api/trades/trades.ts';
import type { Actor, Context } from '../../platform/context.ts';
import { route } from '../../platform/http/route.ts';
import { withPictures } from '../media/pictures.ts';
import { sitePictures } from '../media/site-pictures.ts';
import { listTrades } from './queries.ts';
import { saveTrade } from './save-trade.ts';

async function storeTrade(call: Context & { user: Actor; body: api.ServiceForm }, id?: number): Promise<api.Service> {
  const { image, ...details } = call.body;
  const picture = image && (await sitePictures.prepare(call, image, 'image'));
  return withPictures(call, [picture], (tx) => saveTrade(tx, call.user, id, { ...details, pictureKey: picture?.key }));
}

export const tradeRoutes = [
  route(api.listServices, async (call) =>
    (await listTrades(call)).filter(({ isListed }) => isListed || call.query.includeHidden),
  ),
  route(api.addService, (call) => storeTrade(call)),
  route(api.updateService, (call) => storeTrade(call, call.params.id)),
];
