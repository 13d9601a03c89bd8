import * as api from '../../../contract/api/calculators/calculators.ts';
import { route } from '../../platform/http/route.ts';
import { changeFacts, readFacts } from './facts.ts';
import { listCalculatorProducts, listCalculators, readCalculator } from './queries.ts';
import { changeRates, readRates } from './rates.ts';

export const calculatorRoutes = [
  route(api.listCalculators, listCalculators),
  route(api.listCalculatorProducts, (call) => listCalculatorProducts(call, call.query)),
  route(api.getCalculator, (call) => readCalculator(call, call.params.id)),

  route(api.getFacts, (call) => readFacts(call, call.params.id)),
  route(api.changeFacts, (call) => call.transaction((tx) => changeFacts(tx, call.user, call.params.id, call.body))),
  route(api.getRates, readRates),
  route(api.changeRates, (call) => call.transaction((tx) => changeRates(tx, call.user, call.body))),
];
