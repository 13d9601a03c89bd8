import { getPromotionPhoto } from '../../../contract/api/media/files.ts';
import * as api from '../../../contract/api/promotions/promotions.ts';
import type { Actor, Context } from '../../platform/context.ts';
import { withNewFiles } from '../../platform/files/stored-files.ts';
import { lastingFile, route } from '../../platform/http/route.ts';
import { notFound } from '../../platform/refusal.ts';
import { deletePromotions } from './end-promotions.ts';
import { preparePromotionPhoto, promotionPhotoPath } from './photos.ts';
import { listOwnPromotions, listPromotions, readOwnPromotion, readRunningPromotion } from './queries.ts';
import { savePromotion } from './save-promotion.ts';

async function save(call: Context & { user: Actor; body: api.PromotionForm }, id?: number): Promise<api.OwnPromotion> {
  const { user, body } = call;
  const photo = body.image && (await preparePromotionPhoto(body.image));
  const savedId = await withNewFiles(call, photo ? [photo] : [], () =>
    call.transaction((tx) => savePromotion(tx, user.id, id, { ...body, photoKey: photo?.key })),
  );
  return readOwnPromotion(call, user.id, savedId);
}

export const promotionRoutes = [
  route(api.listPromotions, (call) => listPromotions(call, call.query)),
  route(api.getPromotion, (call) => readRunningPromotion(call, call.params.id)),
  route(getPromotionPhoto, async ({ files, params }) => lastingFile(await files.read(promotionPhotoPath(params.key)))),

  route(api.listOwnPromotions, (call) => listOwnPromotions(call, call.user.id, call.query)),
  route(api.addPromotion, (call) => save(call)),
  route(api.updatePromotion, (call) => save(call, call.params.id)),
  route(api.deletePromotion, async ({ transaction, user, params }) => {
    if ((await transaction((tx) => deletePromotions(tx, user.id, params.id))) === 0) throw notFound();
  }),
];
