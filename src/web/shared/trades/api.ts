import type { Service } from '../../../contract/api/trades/trades.ts';
import { rarelyChanging, useApi } from '../../platform/queries.ts';
import { allServicesCall } from './calls.ts';

const listed = (services: Service[]) => services.filter(({ isListed }) => isListed);

/** Includes the hidden trades, which older jobs and workers still have. */
export function useAllServices() {
  return useApi(...allServicesCall, rarelyChanging);
}

export function useServices() {
  return useApi(...allServicesCall, { ...rarelyChanging, select: listed });
}

/** Looks trades up by id. Until they have loaded, each has an empty name. */
export function useServiceOf(): (id: number) => Pick<Service, 'name' | 'slug' | 'image'> {
  const { data: services } = useAllServices();
  return (id) => services?.find((service) => service.id === id) ?? { name: '', slug: '', image: null };
}
