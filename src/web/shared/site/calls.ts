import { call } from '../../platform/calls.ts';

export const siteCall = call('GET /api/site', {});
