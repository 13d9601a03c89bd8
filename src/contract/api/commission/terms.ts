import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';

export const CommissionTerms = z.object({
  daysToPay: z.int().describe("From the day of a job's completion"),
  debtLimit: z.number().nullable().describe('A worker who goes on owing more than this gets no new jobs'),
});
export type CommissionTerms = z.output<typeof CommissionTerms>;

export const getTerms = endpoint({
  route: 'GET /api/admin/commission-terms',
  summary: 'When commission is due, and how much a worker may owe',
  access: 'admin',
  permission: 'commission',
  reply: CommissionTerms,
});

export const CommissionTermsChange = z.object({
  daysToPay: field.wholeNumber(1, limits.daysToPay).optional(),
  debtLimit: field.clearable(field.payment),
  seen: field.seen,
});
export type CommissionTermsChange = z.output<typeof CommissionTermsChange>;

export const changeTerms = endpoint({
  route: 'PUT /api/admin/commission-terms',
  summary: 'Change the terms given. An empty debtLimit removes the limit',
  access: 'admin',
  permission: 'settings',
  body: CommissionTermsChange,
  reply: CommissionTerms,
});
