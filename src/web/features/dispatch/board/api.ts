import { keepPreviousData } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { isDay } from '../../../../contract/rules/cairo-time.ts';
import { findCity } from '../../../../contract/rules/governorates.ts';
import { useApi, usePaged } from '../../../platform/queries.ts';

/** The hub tells staff nothing of a worker's steps, so the board asks this often even while it is connected. */
const live = { refetchInterval: () => 15_000 };
const RISKS_AT_A_TIME = 5;

/** What the URL asks for. A value that makes no sense is taken as none. */
export function useBoardFilter() {
  const [params] = useSearchParams();
  const idIn = (name: string) => (/^[1-9]\d{0,5}$/.test(params.get(name) ?? '') ? Number(params.get(name)) : undefined);
  const day = params.get('day') ?? '';
  return {
    day: isDay(day) ? day : undefined,
    serviceId: idIn('serviceId'),
    city: findCity(params.get('city') ?? ''),
    q: params.get('q') ?? undefined,
    page: idIn('page'),
  };
}

export function useBoard(firstWorkerId: string | undefined) {
  const query = { ...useBoardFilter(), firstWorkerId };
  return useApi('GET /api/admin/board', { query }, { ...live, placeholderData: keepPreviousData });
}

export function useRisks() {
  const { serviceId, city } = useBoardFilter();
  return usePaged('GET /api/admin/board/risks', { query: { serviceId, city, pageSize: RISKS_AT_A_TIME } }, live);
}
