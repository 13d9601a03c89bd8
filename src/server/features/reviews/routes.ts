import * as api from '../../../contract/api/reviews/reviews.ts';
import { route } from '../../platform/http/route.ts';
import { keepStaffForOwners } from '../accounts/owners-only.ts';
import { readApprovedWorker } from '../workers/queries.ts';
import { answerReview } from './answer-review.ts';
import { changeProductRating, listProductReviews, rateProduct } from './product-reviews.ts';
import { listReviews, listReviewsOfPerson, readReview } from './queries.ts';
import { servePhoto, withdrawPhoto } from './review-photos.ts';

export const reviewRoutes = [
  route(api.listOwnReviews, (call) => listReviews(call, 'customerId', call.user.id, call.query)),
  route(api.listWorkerReviews, async (call) => {
    const worker = await readApprovedWorker(call, call.params.id);
    return listReviews(call, 'workerId', worker.id, call.query);
  }),
  route(api.listPersonReviews, async (call) => {
    await keepStaffForOwners(call, call.user, call.params.userId);
    return listReviewsOfPerson(call, call.params.userId, call.query);
  }),
  route(api.answerReview, ({ transaction, user, params, body }) =>
    transaction(async (tx) => {
      await answerReview(tx, user, params.id, body.answer);
      return readReview(tx, params.id);
    }),
  ),
  route(api.getReviewPhoto, (call) => servePhoto(call, call.params)),
  route(api.withdrawReviewPhoto, ({ transaction, user, params }) =>
    transaction((tx) => withdrawPhoto(tx, user.id, params.id)),
  ),

  route(api.rateProduct, (call) => call.transaction((tx) => rateProduct(tx, call.user, call.params.id, call.body))),
  route(api.changeProductRating, (call) =>
    call.transaction((tx) => changeProductRating(tx, call.user, call.params.id, call.body)),
  ),
  route(api.listProductReviews, (call) =>
    listProductReviews(
      call,
      call.query.wholeFamily ? { variantsOf: call.params.id } : { productId: call.params.id },
      call.query,
    ),
  ),
  route(api.listOwnProductReviews, (call) =>
    listProductReviews(call, { authorId: call.user.id, productId: call.query.productId }, call.query),
  ),
];
