import { call } from '../../platform/calls.ts';
import type { Input } from '../../platform/endpoints.ts';

export const requestCall = (id: string) => call('GET /api/requests/{id}', { params: { id } });

export const requestsCall = (query: Input<'GET /api/requests'>['query']) => call('GET /api/requests', { query });

export const offersCall = (id: string | number) =>
  call('GET /api/requests/{id}/offers', { params: { id: Number(id) } });

export const projectDaysCall = call('GET /api/Account/project-days', {});

export const tabCountsCall = call('GET /api/requests/tab-counts', {});

export const customerAgendaCall = call('GET /api/agenda', {});

/** Without a date, it is the server's today. */
export const workerDayCall = (date?: string) => call('GET /api/agenda/day', { query: { date } });
