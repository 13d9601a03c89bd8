import { call } from '../../platform/calls.ts';

export const ownStatementCall = call('GET /api/Account/statement', {});
