import { call } from '../../platform/calls.ts';

export const profileCall = call('GET /api/Account/profile', {});
