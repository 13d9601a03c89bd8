import * as api from '../../../contract/favourites.ts';
import { route } from '../../platform/http/route.ts';
import {
  addFavouriteWorker,
  listFavouriteWorkerIds,
  listFavouriteWorkers,
  removeFavouriteWorker,
} from './favourite-workers.ts';

export const favouriteRoutes = [
  route(api.listFavouriteWorkers, (call) => listFavouriteWorkers(call, call.user.id, call.query)),
  route(api.listFavouriteWorkerIds, (call) => listFavouriteWorkerIds(call, call.user.id)),
  route(api.addFavouriteWorker, (call) => addFavouriteWorker(call, call.user.id, call.params.userId)),
  route(api.removeFavouriteWorker, (call) => removeFavouriteWorker(call, call.user.id, call.params.userId)),
];
