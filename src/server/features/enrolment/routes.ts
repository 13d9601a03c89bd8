import * as api from '../../../contract/api/enrolment/enrolment.ts';
import { route } from '../../platform/http/route.ts';
import { withPictures } from '../media/pictures.ts';
import { prepareIdImages } from '../workers/verification/id-images.ts';
import { correctId } from './correct-id.ts';
import { correctNumber } from './correct-number.ts';
import { enrolWorker } from './enrol-worker.ts';
import { faces } from './faces.ts';
import { inviteAgain } from './invite.ts';
import { listEnrolments, readEnrolment } from './queries.ts';

export const enrolmentRoutes = [
  route(api.listEnrolments, (call) => listEnrolments(call, call.user, call.query)),
  route(api.getEnrolment, (call) => readEnrolment(call, call.params.userId)),
  route(api.getEnrolledFace, faces.serve),

  route(api.enrolWorker, async (call) => {
    const { user, body } = call;
    const face = await faces.prepare(call, body.face, 'face');
    const sides = await prepareIdImages(call, body);
    const userId = await withPictures(call, [face, ...sides], (tx) => enrolWorker(tx, user, body, { face, sides }));
    return readEnrolment(call, userId);
  }),

  route(api.correctEnrolledId, async (call) => {
    const { user, params, body } = call;
    const sides = await prepareIdImages(call, body);
    await withPictures(call, sides, (tx) => correctId(tx, user, params.userId, body, sides));
    return readEnrolment(call, params.userId);
  }),

  route(api.correctEnrolledNumber, ({ transaction, user, params, body }) =>
    transaction(async (tx) => {
      await correctNumber(tx, user, params.userId, body);
      return readEnrolment(tx, params.userId);
    }),
  ),

  route(api.inviteAgain, ({ transaction, user, params }) =>
    transaction(async (tx) => {
      await inviteAgain(tx, user, params.userId);
      return readEnrolment(tx, params.userId);
    }),
  ),
];
