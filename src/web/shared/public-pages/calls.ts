import { call } from '../../platform/calls.ts';

export const showcaseCall = call('GET /api/showcase', {});

export const tradePageCall = (trade: string, district?: string) =>
  call('GET /api/trade-pages/{trade}', { params: { trade }, query: { district } });
