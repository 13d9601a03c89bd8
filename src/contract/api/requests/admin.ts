import { z } from 'zod';
import { requestGroups } from '../../rules/lifecycles/request.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, paged } from '../shapes.ts';
import { datedTableQuery, tradeAndDistrict } from '../table-query.ts';
import { RequestSummary, ServiceRequest } from './requests.ts';

export const AnyRequestFilter = datedTableQuery(['id', 'startsAt', 'customer'], {
  ...tradeAndDistrict,
  show: field.optional(field.oneOf(requestGroups)),
  q: field.optional(field.searchText).describe("Its number, or part of either side's name or of the customer's phone"),
  userId: field.optional(field.uuid).describe('Its customer, or a worker who was booked for it'),
});
export type AnyRequestFilter = z.output<typeof AnyRequestFilter>;

export const ListedRequest = RequestSummary.extend({ workerName: z.string().nullable() });
export type ListedRequest = z.output<typeof ListedRequest>;

export const listAllRequests = endpoint({
  route: 'GET /api/admin/requests',
  summary: "Everyone's requests, newest first. `from` and `to` are days of the appointment",
  access: 'admin',
  permission: 'requests',
  query: AnyRequestFilter,
  reply: paged(ListedRequest),
});

export const removeRequest = endpoint({
  route: 'POST /api/admin/requests/{id}/cancel',
  summary: 'Cancel a request that has no open case. Its customer and its worker get the reason',
  access: 'admin',
  permission: 'requests',
  params: ById,
  body: z.object({ reason: field.text }),
  reply: ServiceRequest,
});
