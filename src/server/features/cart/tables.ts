import type { Generated } from 'kysely';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    cartLines: {
      id: Generated<number>;
      userId: string;
      productId: number;
      quantity: number;
      note: string | null;
      priceWhenAdded: number;
    };
  }
}
