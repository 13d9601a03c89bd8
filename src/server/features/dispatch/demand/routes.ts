import { getDemand } from '../../../../contract/api/dispatch/demand.ts';
import { route } from '../../../platform/http/route.ts';
import { readDemand } from './read-demand.ts';

export const demandRoutes = [route(getDemand, (call) => call.transaction((tx) => readDemand(tx, call.query)))];
