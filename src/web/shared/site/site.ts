// The site's name, logo and other settings, which the operator sets and nearly every screen shows.
import { nameIn } from '../../../contract/rules/lang.ts';
import { useLang } from '../../i18n/language.ts';
import { rarelyChanging, useApi } from '../../platform/queries.ts';
import { siteCall } from './calls.ts';

const defaultName = { nameAr: 'تعامل', nameEn: 'Taamol' };

export function useSite() {
  return useApi(...siteCall, rarelyChanging);
}

export function useSiteName(): string {
  return nameIn(useLang(), useSite().data ?? defaultName);
}

export function useBrand(): { name: string; logo?: string | null } {
  return { name: useSiteName(), logo: useSite().data?.logo };
}
