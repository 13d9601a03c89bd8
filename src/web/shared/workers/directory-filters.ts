import { useSearchParam } from '../../platform/search-params.ts';

/** The trade and the governorate that the directory is filtered by. Links carry them on to a profile, and to the request form. */
export function useDirectoryFilters(): { service: string; city: string } {
  const [service] = useSearchParam('service');
  const [city] = useSearchParam('city');
  return { service, city };
}
