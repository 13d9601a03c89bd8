import { getPromotionPhoto } from '../../../contract/api/media/files.ts';
import * as api from '../../../contract/api/promotions/promotions.ts';
import type { Actor, Context } from '../../platform/context.ts';
import { route } from '../../platform/http/route.ts';
import { notFound } from '../../platform/refusal.ts';
import { withPictures } from '../media/pictures.ts';
import { deletePromotions } from './end-promotions.ts';
import { promotionPhotos } from './photos.ts';
import { listOwnPromotions, listPromotions, readOwnPromotion, readRunningPromotion } from './queries.ts';
import { savePromotion } from './save-promotion.ts';

async function save(call: Context & { user: Actor; body: api.PromotionForm }, id?: number): Promise<api.OwnPromotion> {
  const { user, body } = call;
  const photo = body.image && (await promotionPhotos.prepare(call, body.image, 'image'));
  const savedId = await withPictures(call, [photo], (tx) =>
    savePromotion(tx, user.id, id, { ...body, photoKey: photo?.key }),
  );
  return readOwnPromotion(call, user.id, savedId);
}

export const promotionRoutes = [
  route(api.listPromotions, (call) => listPromotions(call, call.query)),
  route(api.getPromotion, (call) => readRunningPromotion(call, call.params.id)),
  route(getPromotionPhoto, promotionPhotos.serve),

  route(api.listOwnPromotions, (call) => listOwnPromotions(call, call.user.id, call.query)),
  route(api.addPromotion, (call) => save(call)),
  route(api.updatePromotion, (call) => save(call, call.params.id)),
  route(api.deletePromotion, async ({ transaction, user, params }) => {
    if ((await transaction((tx) => deletePromotions(tx, user.id, params.id))) === 0) throw notFound();
  }),
];
