import { call } from '../../platform/calls.ts';

export const calculatorsCall = call('GET /api/calculators', {});

export const calculatorCall = (productId: string | number) =>
  call('GET /api/products/{id}/calculator', { params: { id: String(productId) } });
