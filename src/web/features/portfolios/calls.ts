import { call } from '../../platform/calls.ts';

export const portfolioCall = (id: string) => call('GET /api/workers/{id}/portfolio', { params: { id } });

export const ownPortfolioCall = call('GET /api/Account/portfolio', {});

export const jobPortfolioCall = (id: string) => call('GET /api/requests/{id}/portfolio', { params: { id } });
