// What the operator sets and nearly every screen shows.
import { nameIn } from '../../contract/lang.ts';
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

export function useServices() {
  return useApi('GET /api/Service/all', {}, rarelyChanging);
}

/** Looks services up by id. Until they have loaded, each is nameless. */
export function useServiceOf(): (id: number) => { name: string; slug: string } {
  const { data: services } = useServices();
  return (id) => services?.find((service) => service.id === id) ?? { name: '', slug: '' };
}
