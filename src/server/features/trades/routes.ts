import * as api from '../../../contract/api/trades/trades.ts';
import type { Actor, Context } from '../../platform/context.ts';
import { withNewFiles } from '../../platform/files/stored-files.ts';
import { route } from '../../platform/http/route.ts';
import { preparePicture } from '../settings/pictures.ts';
import { listTrades } from './queries.ts';
import { saveTrade } from './save-trade.ts';

async function storeTrade(call: Context & { user: Actor; body: api.ServiceForm }, id?: number): Promise<api.Service> {
  const { image, ...details } = call.body;
  const picture = image && (await preparePicture(image, 'image'));
  return withNewFiles(call, picture?.files ?? [], () =>
    call.transaction((tx) => saveTrade(tx, call.user, id, { ...details, pictureKey: picture?.key })),
  );
}

export const tradeRoutes = [
  route(api.listServices, async (call) =>
    (await listTrades(call)).filter(({ isListed }) => isListed || call.query.includeHidden),
  ),
  route(api.addService, (call) => storeTrade(call)),
  route(api.updateService, (call) => storeTrade(call, call.params.id)),
];
