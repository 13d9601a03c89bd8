import type { Generated, GeneratedAlways, JSONColumnType } from 'kysely';
import type { StockReason } from '../../../contract/api/catalog/admin.ts';
import type { FamilyOption } from '../../../contract/api/catalog/families.ts';
import type { Unit } from '../../../contract/rules/shop/product-rules.ts';
import type { QuantityPrice } from '../../../contract/rules/shop/prices/unit-price.ts';

/** The details of a product that an admin or an imported file can set. */
export interface ProductDetails {
  sku: string;
  categoryId: number;
  nameAr: string;
  nameEn: string | null;
  descriptionAr: string | null;
  descriptionEn: string | null;
  brand: string | null;
  barcode: string | null;
  purchaseCost: number | null;
  listPrice: number;
  discount: number;
  saleStartsAt: Date | null;
  saleEndsAt: Date | null;
  quantityPrices: QuantityPrice[];
  unit: Unit;
  /** A unit that the admin added. With one, `unit` is `piece`. */
  unitId: number | null;
  quantityStep: number;
  minQuantity: number;
  weightKg: number | null;
  isReturnable: boolean;
  isListed: boolean;
}

declare module '../../platform/db/tables.ts' {
  interface Tables {
    categories: {
      id: Generated<number>;
      nameAr: string;
      nameEn: string | null;
      photoKey: string | null;
      /** The number of its listed products. Triggers keep it up to date. */
      productCount: GeneratedAlways<number>;
    };
    products: ProductDetails & {
      id: Generated<number>;
      skuKey: string;
      brandKey: string | null;
      barcodeKey: string | null;
      /** The price while the discount applies. `priceAt` gives the price at an instant. */
      discountedPrice: number;
      onShelf: Generated<number>;
      held: Generated<number>;
      available: GeneratedAlways<number>;
      /** True when fewer are available than the minimum quantity. */
      isSoldOut: GeneratedAlways<boolean>;
      timesShipped: Generated<number>;
      ratingSum: Generated<number>;
      ratingCount: Generated<number>;
      photoKeys: Generated<string[]>;
      search: string;
      familyId: number | null;
      /** The Arabic name of its value for each of its family's options. */
      optionValues: Generated<string[]>;
      /** What the filter matches: `option:value` through `optionKey`, for each option in Arabic and then in English. */
      optionKeys: Generated<string[]>;
      createdAt: Date;
    };
    families: {
      id: Generated<number>;
      nameAr: string;
      nameKey: string;
      nameEn: string | null;
      options: JSONColumnType<FamilyOption[]>;
    };
    stockMoves: {
      id: Generated<number>;
      productId: number;
      reason: StockReason;
      shelfChange: number;
      heldChange: number;
      orderId: number | null;
      note: string | null;
      at: Date;
    };
    units: { id: Generated<number>; nameAr: string; nameEn: string | null };
    searchWords: { word: string };
    synonyms: { id: Generated<number>; words: string[]; related: string[] };
    /** Triggers change the edition whenever a synonym or a category's name changes. */
    vocabulary: { edition: GeneratedAlways<string> };
    importProgress: { done: number; total: number; updatedAt: Date };
  }
}
