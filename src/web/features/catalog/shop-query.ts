import { useNavigate, useSearchParams } from 'react-router';
import { cleanLine } from '../../../contract/rules/input.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { isProductPrice, parsePounds } from '../../../contract/rules/money.ts';
import { productSorts } from '../../../contract/rules/shop/product-rules.ts';

export const filterNames = ['inStock', 'onSale', 'brand', 'option', 'minPrice', 'maxPrice'] as const;
export type Filters = Partial<Record<(typeof filterNames)[number], string | string[]>>;
export const noFilters: Filters = Object.fromEntries(filterNames.map((name) => [name, '']));

/** The search, the filters, the sorting and the page, all kept in the URL. Invalid values in a link are ignored. */
export function useShopQuery() {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const price = (name: string) =>
    isProductPrice(parsePounds(params.get(name) ?? '') ?? 0) ? (params.get(name) ?? '') : undefined;
  const several = (name: string, longest: number = limits.nameLength) => {
    const values = params.getAll(name).filter((value) => cleanLine(value) !== '' && value.length <= longest);
    return values.length > 0 ? values.slice(0, limits.pageSize) : undefined;
  };
  const page = Number(params.get('page'));

  const query = {
    q: params.get('q') ?? '',
    sort: productSorts.find((sort) => sort === params.get('sort')),
    inStock: params.has('inStock') || undefined,
    onSale: params.has('onSale') || undefined,
    brand: several('brand'),
    option: several('option', limits.textLength),
    minPrice: price('minPrice'),
    maxPrice: price('maxPrice'),
    page: /^\d{1,4}$/.test(String(page)) && page > 1 ? page : undefined,
  };

  /** Any change starts again from the first page. */
  function change(values: Filters & { q?: string; sort?: string }): void {
    // On a slow phone the URL changes before the page does. Reading the current URL keeps the user's latest tap.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries({ ...values, page: '' })) {
      next.delete(name);
      for (const one of [value].flat()) if (one) next.append(name, one);
    }
    void navigate({ pathname: location.pathname, search: String(next) }, { replace: true });
  }

  return { query, change, filterCount: filterNames.filter((name) => query[name]).length };
}
