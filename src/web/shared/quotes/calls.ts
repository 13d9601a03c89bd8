import { call } from '../../platform/calls.ts';

export const lastQuoteCall = (serviceId: number) => call('GET /api/Account/last-quote', { query: { serviceId } });
