import { call } from '../../platform/calls.ts';

export const allServicesCall = call('GET /api/Service/all', { query: { includeHidden: true } });
