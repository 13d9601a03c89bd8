import { getWorkerFacts } from '../../../../contract/api/workers/facts.ts';
import { route } from '../../../platform/http/route.ts';
import { countTags } from '../../reviews/queries.ts';
import { readApprovedWorker } from '../../workers/queries.ts';
import { noFacts, readWorkerFacts } from './worker-facts.ts';

export const factRoutes = [
  route(getWorkerFacts, async (call) => {
    const { id } = await readApprovedWorker(call, call.params.id);
    return { facts: (await readWorkerFacts(call, [id])).get(id) ?? noFacts, tags: await countTags(call, id) };
  }),
];
