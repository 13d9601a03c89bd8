import * as api from '../../../contract/api/portfolios/portfolios.ts';
import * as workers from '../../../contract/api/workers/workers.ts';
import { route } from '../../platform/http/route.ts';
import { listWorkers } from '../workers/queries.ts';
import { uploadPhoto } from './add-photo.ts';
import { answerConsent, withdrawConsent } from './answer-consent.ts';
import { pickAndAsk } from './ask-consent.ts';
import { listConsents, listPortfolioJobs, viewJobPortfolio } from './job-queries.ts';
import { pageWithPortfolios, readManagedPhoto, readOwnPortfolio, readPortfolio } from './queries.ts';
import { deleteOwnPhoto } from './remove-photos.ts';
import { servePhoto } from './serve-photo.ts';

export const portfolioRoutes = [
  route(workers.listWorkers, async (call) => pageWithPortfolios(call, await listWorkers(call, call.query))),
  route(api.getPortfolio, (call) => readPortfolio(call, call.params.id)),
  route(api.getPortfolioPhoto, (call) => servePhoto(call, call.params.key, call.params.size, call.query)),

  route(api.getOwnPortfolio, (call) => readOwnPortfolio(call, call.user.id)),
  route(api.addPortfolioPhoto, async (call) =>
    readManagedPhoto(call, await uploadPhoto(call, call.user.id, call.body)),
  ),
  route(api.deletePortfolioPhoto, ({ transaction, user, params }) =>
    transaction((tx) => deleteOwnPhoto(tx, user.id, params.id)),
  ),

  route(api.listPortfolioJobs, (call) => listPortfolioJobs(call, call.user.id, call.query)),
  route(api.getJobPortfolio, (call) => viewJobPortfolio(call, call.user.id, call.params.id)),
  route(api.askConsent, async (call) => {
    const { user, params, body } = call;
    await pickAndAsk(call, user.id, params.id, body.workPhotoIds ?? []);
    return viewJobPortfolio(call, user.id, params.id);
  }),

  route(api.listConsents, (call) => listConsents(call, call.user.id, call.query)),
  route(api.answerConsent, ({ transaction, user, params, body }) =>
    transaction(async (tx) => {
      await answerConsent(tx, user.id, params.id, body);
      return viewJobPortfolio(tx, user.id, params.id);
    }),
  ),
  route(api.withdrawConsent, ({ transaction, user, params }) =>
    transaction(async (tx) => {
      await withdrawConsent(tx, user.id, params.id);
      return viewJobPortfolio(tx, user.id, params.id);
    }),
  ),
];
