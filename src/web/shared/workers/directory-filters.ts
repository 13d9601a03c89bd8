import { createContext, use } from 'react';
import { useSearchParam } from '../../platform/search-params.ts';

type Filters = Record<'service' | 'city' | 'districtId', string>;

/** For a page that is about one trade and place, and has no query to say so. */
export const PageFilters = createContext<Filters | undefined>(undefined);

/** The trade and the place that the directory is filtered by. Links carry them on to a profile, and to the request form. */
export function useDirectoryFilters(): Filters {
  const [service] = useSearchParam('service');
  const [city] = useSearchParam('city');
  const [districtId] = useSearchParam('districtId');
  return use(PageFilters) ?? { service, city, districtId };
}
