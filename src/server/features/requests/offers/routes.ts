import * as api from '../../../../contract/api/requests/offers.ts';
import { route } from '../../../platform/http/route.ts';
import { orderingRoute } from '../move-route.ts';
import { acceptOffer } from './accept-offer.ts';
import { makeOffer } from './make-offer.ts';
import { listOffers, readOffer } from './offer-queries.ts';
import { rejectOffer } from './reject-offer.ts';
import { withdrawOffer } from './withdraw-offer.ts';

export const offerRoutes = [
  route(api.listOffers, (call) => listOffers(call, call.user, call.params.id)),
  route(api.makeOffer, ({ transaction, user, params, body }) =>
    transaction(async (tx) => readOffer(tx, await makeOffer(tx, user, params.id, body))),
  ),
  route(api.withdrawOffer, ({ transaction, user, params }) =>
    transaction(async (tx) => {
      await withdrawOffer(tx, user, params.id);
      return readOffer(tx, params.id);
    }),
  ),
  route(api.rejectOffer, ({ transaction, user, params }) =>
    transaction(async (tx) => {
      await rejectOffer(tx, user, params.id);
      return readOffer(tx, params.id);
    }),
  ),
  orderingRoute(api.acceptOffer, acceptOffer),
];
