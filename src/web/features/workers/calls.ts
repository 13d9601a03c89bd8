import { call } from '../../platform/calls.ts';
import type { Input } from '../../platform/endpoints.ts';

export const ownWorkCall = call('GET /api/Account/work', {});

export const verificationCall = call('GET /api/Account/ids', {});

export const statisticsCall = call('GET /api/Account/statistics', {});

export const workersCall = (query: Input<'GET /api/workers'>['query']) => call('GET /api/workers', { query });

export const workerCall = (id: string) => call('GET /api/workers/{id}', { params: { id } });
