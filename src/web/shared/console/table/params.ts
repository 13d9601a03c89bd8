// A table keeps its filters, order and page in the URL, under the names that the API gives them.
import { keepPreviousData } from '@tanstack/react-query';
import { useLocation, useSearchParams } from 'react-router';
import type { SortOrder } from '../../../../contract/api/table-query.ts';
import type { Input, Route } from '../../../platform/endpoints.ts';
import { useApi } from '../../../platform/queries.ts';

const PARAMS = ['q', 'serviceId', 'districtId', 'from', 'to', 'sort', 'order', 'page'];

export interface Sorted {
  sort: string;
  order: SortOrder;
}

/** The order in the URL, or else the list's usual one. */
export function useSorted(usual?: Sorted): Sorted | undefined {
  const [params] = useSearchParams();
  const sort = params.get('sort');
  return sort ? { sort, order: params.get('order') === 'desc' ? 'desc' : 'asc' } : usual;
}

/**
 * The page of a list that the URL asks for. `query` adds what the common filters do not cover, such as the state.
 * The last rows stay on screen until the next arrive.
 */
export function useRows<R extends Route>(
  route: R,
  query?: Input<R>['query'],
  options?: { refetchInterval?: () => number },
) {
  const [params] = useSearchParams();
  const common = Object.fromEntries([...params].filter(([name]) => PARAMS.includes(name)));
  const input = { query: { ...common, ...(query as object) } } as Input<R>;
  return useApi(route, input, { placeholderData: keepPreviousData, ...options });
}

/** Adds the present filters, order and page to a path of the same list, so that they outlast opening a row. */
export function useInList(): (path: string) => string {
  const { pathname, search } = useLocation();
  const listOf = (path: string) => path.split('/')[2];
  return (path) => (listOf(path) === listOf(pathname) ? path + search : path);
}
