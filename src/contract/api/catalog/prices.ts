import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import * as field from '../fields.ts';

export const QuantityPrices = z
  .array(z.object({ minQuantity: z.number(), price: z.number() }))
  .describe('From `minQuantity` up, every unit of a line costs `price`. By rising quantity');

/** For a line whose `price` is that of its quantity. */
export const linePrices = {
  basePrice: z.number().describe('For one unit, before any quantity price'),
  quantityPrices: QuantityPrices,
};

export const QuantityPricesForm = field
  .list(z.object({ minQuantity: field.quantity, price: field.productPrice }), limits.quantityPrices)
  .describe('Replaces them all. Each price must be lower than the list price, and than those of smaller quantities');
