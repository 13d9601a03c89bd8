import { getDemand } from '../../../../contract/api/dispatch/demand.ts';
import { route } from '../../../platform/http/route.ts';
import { readDemand } from './read-demand.ts';

export const demandRoutes = [route(getDemand, (call) => readDemand(call, call.query))];
