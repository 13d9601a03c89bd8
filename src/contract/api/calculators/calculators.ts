import { z } from 'zod';
import { calculatorKinds, productRoles } from '../../rules/calculators/facts.ts';
import { byRate, type RateName, rateRules } from '../../rules/calculators/rates.ts';
import { Product } from '../catalog/catalog.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, paged, PageQuery } from '../shapes.ts';

const Rates = z.object(byRate(() => z.number()));

const Facts = z.object({
  contents: z
    .number()
    .nullable()
    .describe('Of one unit: litres of paint or sealer, square metres of tiles or floor sheet, and otherwise kilograms'),
  rate: z
    .number()
    .nullable()
    .describe("The label's: square metres per litre of paint or sealer, and otherwise kilograms per square metre"),
  tileLengthCm: z.number().nullable(),
  tileWidthCm: z.number().nullable(),
  horsepower: z.number().nullable(),
  btu: z.number().nullable().describe('Per hour'),
});

export const CalculatorProduct = Product.extend({
  ...Facts.shape,
  role: z.enum(productRoles),
  contents: z.number().describe('As the admin gave it. An air conditioner has 1'),
});
export type CalculatorProduct = z.output<typeof CalculatorProduct>;

export const Calculator = z.object({
  kind: z.enum(calculatorKinds),
  rates: Rates,
  product: CalculatorProduct,
  otherSizes: z
    .array(CalculatorProduct)
    .describe('In stock: the same paint and shade in other tins, or an air conditioner of each power'),
  companions: z.array(CalculatorProduct).describe('In stock: the best sellers of each role that goes with it'),
});
export type Calculator = z.output<typeof Calculator>;

export const listCalculators = endpoint({
  route: 'GET /api/calculators',
  summary: 'The calculators that have a product in stock',
  access: 'public',
  reply: z.array(z.enum(calculatorKinds)),
});

export const CalculatorSearch = PageQuery.extend({
  kind: field.oneOf(calculatorKinds),
  q: field.optional(field.searchText),
});
export type CalculatorSearch = z.output<typeof CalculatorSearch>;

export const listCalculatorProducts = endpoint({
  route: 'GET /api/calculators/products',
  summary: 'The products in stock that a calculator can work out, best matches or best sellers first',
  access: 'public',
  query: CalculatorSearch,
  reply: paged(Product),
});

export const getCalculator = endpoint({
  route: 'GET /api/products/{id}/calculator',
  summary: "The rates and products that a product's calculator works with. Null if it has none",
  access: 'public',
  params: ById,
  reply: Calculator.nullable(),
});

export const ProductFacts = Facts.extend({ role: z.enum(productRoles).nullable() });
export type ProductFacts = z.output<typeof ProductFacts>;

/** A number as it is copied from a label, with or without one of these units. Blank clears it. */
const labelled = (least: number, most: number, units: string) => field.clearable(field.measure(least, most, units));

export const FactsChange = z.object({
  role: field.clearable(field.oneOf(productRoles)).describe('Null takes the product out of the calculators'),
  contents: labelled(0.01, 1000, field.amountUnits),
  rate: labelled(0.01, 100, field.amountUnits),
  tileLengthCm: labelled(1, 400, 'سم|cm'),
  tileWidthCm: labelled(1, 400, 'سم|cm'),
  horsepower: labelled(0.5, 30, 'حصان|hp'),
  btu: field.clearable(field.wholeNumber(1000, 300_000)),
  seen: field.seen,
});
export type FactsChange = z.output<typeof FactsChange>;

export const getFacts = endpoint({
  route: 'GET /api/admin/products/{id}/calculator',
  summary: 'What a product is to the calculators',
  access: 'admin',
  permission: 'products',
  params: ById,
  reply: ProductFacts,
});

export const changeFacts = endpoint({
  route: 'PUT /api/admin/products/{id}/calculator',
  summary: 'Say what a product is to the calculators. A new role starts with none of the old facts',
  access: 'admin',
  permission: 'products',
  params: ById,
  body: FactsChange,
  reply: ProductFacts,
});

const rateField = (name: RateName) =>
  labelled(
    rateRules[name].least,
    rateRules[name].most,
    name.endsWith('Percent') ? '%|٪' : name.endsWith('Mm') ? 'مم|mm' : field.amountUnits,
  );

export const RatesChange = z.object({ ...byRate(rateField), seen: field.seen });
export type RatesChange = z.output<typeof RatesChange>;

export const getRates = endpoint({
  route: 'GET /api/admin/calculator-rates',
  summary: "The calculators' rates",
  access: 'admin',
  permission: 'products',
  reply: Rates,
});

export const changeRates = endpoint({
  route: 'PUT /api/admin/calculator-rates',
  summary: "Change some of the calculators' rates. Null returns one to its starting value",
  access: 'admin',
  permission: 'products',
  body: RatesChange,
  reply: Rates,
});
