import type { Facts, ProductRole } from '../../../contract/rules/calculators/facts.ts';
import type { RateName } from '../../../contract/rules/calculators/rates.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    calculatorProducts: Facts & { productId: number; role: ProductRole };
    calculatorRates: { name: RateName; value: number };
  }
}
