import * as api from '../../../contract/api/calculators/calculators.ts';
import * as families from '../../../contract/api/catalog/families.ts';
import { route } from '../../platform/http/route.ts';
import { addVariant } from '../catalog/families/add-variant.ts';
import { readProductRow, toStockedProduct } from '../catalog/product-rows.ts';
import { changeFacts, copyFacts, readFacts } from './facts.ts';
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

  // It is here, and not with the families' other routes, since the catalogue knows nothing of calculators.
  route(families.addVariant, async (call) => {
    const { user, params, body } = call;
    const id = await addVariant(call, user, params.id, body, (tx, copyId) =>
      copyFacts(tx, params.id, body.copyOf, copyId),
    );
    return toStockedProduct(await readProductRow(call, id), call.lang);
  }),
];
