// What the operator sets and nearly every screen shows.
import { nameIn } from '../../contract/rules/lang.ts';
import type { Service } from '../../contract/api/settings/settings.ts';
import { useLang } from '../i18n/language.ts';
import { useApi } from './queries.ts';

const rarelyChanging = { staleTime: 10 * 60_000, meta: { isSettled: true } };
const defaultName = { nameAr: 'تعامل', nameEn: 'Taamol' };

export function useSite() {
  return useApi('GET /api/site', {}, rarelyChanging);
}

export function useSiteName(): string {
  return nameIn(useLang(), useSite().data ?? defaultName);
}

export function useBrand(): { name: string; logo?: string | null } {
  return { name: useSiteName(), logo: useSite().data?.logo };
}

const everyService = { query: { includeHidden: true } };
const listed = (services: Service[]) => services.filter(({ isListed }) => isListed);

/** The hidden ones too, which older jobs and workers still have. */
export function useAllServices() {
  return useApi('GET /api/Service/all', everyService, rarelyChanging);
}

export function useServices() {
  return useApi('GET /api/Service/all', everyService, { ...rarelyChanging, select: listed });
}

/** Looks services up by id. Until they have loaded, each is nameless. */
export function useServiceOf(): (id: number) => Pick<Service, 'name' | 'slug' | 'image'> {
  const { data: services } = useAllServices();
  return (id) => services?.find((service) => service.id === id) ?? { name: '', slug: '', image: null };
}
