import * as api from '../../../../contract/api/dispatch/board.ts';
import { route } from '../../../platform/http/route.ts';
import { listRisks } from './list-risks.ts';
import { readBoard } from './read-board.ts';

export const boardRoutes = [
  route(api.getBoard, (call) => readBoard(call, call.query)),
  route(api.listRisks, (call) => listRisks(call, call.query)),
];
