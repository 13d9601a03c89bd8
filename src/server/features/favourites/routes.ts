import * as api from '../../../contract/api/favourites/favourites.ts';
import { route } from '../../platform/http/route.ts';
import { pageWithVariants } from '../catalog/families/with-variants.ts';
import { pageWithPortfolios } from '../portfolios/queries.ts';
import {
  addFavouriteProduct,
  listFavouriteProductIds,
  listFavouriteProducts,
  removeFavouriteProduct,
} from './favourite-products.ts';
import {
  addFavouriteWorker,
  listFavouriteWorkerIds,
  listFavouriteWorkers,
  removeFavouriteWorker,
} from './favourite-workers.ts';

export const favouriteRoutes = [
  route(api.listFavouriteWorkers, async (call) =>
    pageWithPortfolios(call, await listFavouriteWorkers(call, call.user.id, call.query)),
  ),
  route(api.listFavouriteWorkerIds, (call) => listFavouriteWorkerIds(call, call.user.id)),
  route(api.addFavouriteWorker, (call) => addFavouriteWorker(call, call.user.id, call.params.userId)),
  route(api.removeFavouriteWorker, (call) => removeFavouriteWorker(call, call.user.id, call.params.userId)),

  route(api.listFavouriteProducts, async (call) =>
    pageWithVariants(call, await listFavouriteProducts(call, call.user.id, call.query)),
  ),
  route(api.listFavouriteProductIds, (call) => listFavouriteProductIds(call, call.user.id)),
  route(api.addFavouriteProduct, (call) =>
    call.transaction((tx) => addFavouriteProduct(tx, call.user.id, call.params.id)),
  ),
  route(api.removeFavouriteProduct, (call) => removeFavouriteProduct(call, call.user.id, call.params.id)),
];
