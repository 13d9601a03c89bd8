import { getIdImage } from '../../../contract/api/media/files.ts';
import * as availability from '../../../contract/api/workers/availability.ts';
import * as verification from '../../../contract/api/workers/verification.ts';
import * as api from '../../../contract/api/workers/workers.ts';
import type { Actor, Context } from '../../platform/context.ts';
import { route } from '../../platform/http/route.ts';
import { readAvailability, setAvailability } from './availability.ts';
import { updateWork } from './work.ts';
import { countMatches, readSoughtPlace } from './matching.ts';
import { readApprovedWorker, readReach, readWorker } from './queries.ts';
import { removeReach, setReach } from './reach.ts';
import { serveIdImage } from './verification/id-images.ts';
import { listApplicants, readApplication } from './verification/queries.ts';
import { approveFace, rejectFace } from './verification/review-face.ts';
import { reviewId } from './verification/review-id.ts';
import { uploadId } from './verification/upload-id.ts';

function saveWork({ transaction, user }: Context & { user: Actor }, change: api.WorkChange): Promise<api.Worker> {
  return transaction(async (tx) => {
    await updateWork(tx, user.id, change);
    return readWorker(tx, user.id);
  });
}

export const workerRoutes = [
  route(api.getWorker, (call) => readApprovedWorker(call, call.params.id)),
  route(api.countMatches, async (call) =>
    countMatches(call, { ...call.query, ...(await readSoughtPlace(call, call.query)) }),
  ),
  route(api.getOwnWork, (call) => readWorker(call, call.user.id)),

  route(api.updateOwnWork, (call) => saveWork(call, { ...call.body, bio: call.body.bio ?? null })),
  route(api.changeOwnWork, (call) => saveWork(call, call.body)),

  route(api.getOwnReach, (call) => readReach(call, call.user.id)),
  route(api.setOwnReach, ({ transaction, user, body }) => transaction((tx) => setReach(tx, user.id, body))),
  route(api.removeOwnReach, ({ transaction, user }) => transaction((tx) => removeReach(tx, user.id))),

  route(availability.getAvailability, (call) => readAvailability(call, call.user.id)),
  route(availability.setAvailability, ({ transaction, user, body }) =>
    transaction((tx) => setAvailability(tx, user.id, body.isAvailableNow)),
  ),

  route(verification.getOwnVerification, (call) => readApplication(call, call.user.id, call.user.id)),

  route(verification.uploadId, async (call) => {
    await uploadId(call, call.user.id, call.body);
    return readApplication(call, call.user.id, call.user.id);
  }),

  route(getIdImage, (call) => serveIdImage(call, call.params.key, call.params.viewerId, call.query)),

  route(verification.listApplicants, (call) => listApplicants(call, call.query)),
  route(verification.getApplication, (call) => readApplication(call, call.params.userId, call.user.id)),

  route(verification.approveWorker, ({ transaction, user, params, body }) =>
    transaction(async (tx) => {
      await reviewId(tx, user, params.userId, { ...body, status: 'approved' });
      if (body.faceVersion) await approveFace(tx, user, params.userId, body.faceVersion);
      return readApplication(tx, params.userId, user.id);
    }),
  ),

  route(verification.rejectWorker, ({ transaction, user, params, body }) =>
    transaction(async (tx) => {
      await reviewId(tx, user, params.userId, { ...body, status: 'rejected' });
      if (body.approvesOtherSide) {
        const side = body.side === 'front' ? 'back' : 'front';
        await reviewId(tx, user, params.userId, { side, status: 'approved' });
      }
      return readApplication(tx, params.userId, user.id);
    }),
  ),

  route(verification.approveFace, ({ transaction, user, params, body }) =>
    transaction(async (tx) => {
      await approveFace(tx, user, params.userId, body.version);
      return readApplication(tx, params.userId, user.id);
    }),
  ),

  route(verification.rejectFace, ({ transaction, user, params, body }) =>
    transaction(async (tx) => {
      await rejectFace(tx, user, params.userId, body);
      return readApplication(tx, params.userId, user.id);
    }),
  ),
];
