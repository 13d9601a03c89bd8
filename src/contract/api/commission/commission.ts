import { z } from 'zod';
import { paymentMethods } from '../../rules/money.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { TransferAccount } from '../settings/settings.ts';
import { ById, ByUserId, Instant, Nothing, paged, PageQuery } from '../shapes.ts';
import { tableQuery, tradeAndDistrict } from '../table-query.ts';
import { CommissionTerms } from './terms.ts';

export const Balance = z.object({
  userId: z.string(),
  name: z.string(),
  phone: z.string().nullable(),
  commission: z.number().describe("The commission on all the worker's completed jobs"),
  settled: z.number().describe('What the worker has paid'),
  credited: z.number().describe("The coupons' part of those jobs, which the site pays"),
  paidOut: z.number().describe('What the site has paid the worker'),
  owed: z.number().describe('By the worker, after all of those. Never below 0'),
  payable: z.number().describe('To the worker, when the balance is the other way'),
  awaited: z.number().describe('The sum of the receipts that finance has yet to check'),
  dueOn: z.string().nullable().describe('The last day to pay for the oldest unpaid job, as YYYY-MM-DD'),
  stopsAt: Instant.nullable().describe('When new jobs stop, or stopped. Set while the debt is over the limit'),
  isStopped: z.boolean().describe('The worker gets no new jobs'),
});
export type Balance = z.output<typeof Balance>;

const CommissionReceipt = z.object({
  id: z.int(),
  amount: z.number(),
  url: z.string(),
  status: z.enum(['pending', 'refused']),
  reason: z.string().nullable(),
  createdAt: Instant,
});
export type CommissionReceipt = z.output<typeof CommissionReceipt>;

export const Statement = Balance.extend({
  ...CommissionTerms.shape,
  isStopPutOff: z.boolean().describe('New jobs go on past stopsAt, for as long as the receipts wait'),
  receipts: z.array(CommissionReceipt).describe('Those that wait, and those refused since the last payment or receipt'),
});
export type Statement = z.output<typeof Statement>;

const Payment = z.object({
  id: z.int(),
  method: z.enum(paymentMethods),
  note: z.string().nullable(),
  voidReason: z.string().nullable(),
});

/** Exactly one of its last four fields is set. */
export const StatementLine = z.object({
  id: z.string(),
  amount: z.number(),
  at: Instant,
  receiptUrl: z.string().nullable().describe('Of a settlement that the worker sent a receipt for'),
  job: z.object({ requestId: z.int(), serviceId: z.int(), labour: z.number(), percent: z.number() }).nullable(),
  settlement: Payment.nullable().describe('By the worker'),
  credit: z.object({ requestId: z.int(), serviceId: z.int() }).nullable().describe("For a job's coupon"),
  payout: Payment.nullable().describe('To the worker'),
});
export type StatementLine = z.output<typeof StatementLine>;

export const getOwnBalance = endpoint({
  route: 'GET /api/Account/statement',
  summary: 'The commission that you owe, where to pay it and by when',
  access: 'approvedWorker',
  reply: Statement.extend({ transferDetails: z.string().nullable(), transferAccounts: z.array(TransferAccount) }),
});

export const listOwnLines = endpoint({
  route: 'GET /api/Account/statement/lines',
  summary: 'Your commission, coupon credits, settlements and payouts, newest first',
  access: 'approvedWorker',
  query: PageQuery,
  reply: paged(StatementLine),
});

export const BalanceFilter = tableQuery(['name', 'balance', 'dueOn', 'settled'], {
  ...tradeAndDistrict,
  q: field.optional(field.searchText),
  show: field.optional(field.oneOf(['owing', 'payable', 'all', 'receipts', 'overdue', 'overLimit'])),
});
export type BalanceFilter = z.output<typeof BalanceFilter>;

export const listBalances = endpoint({
  route: 'GET /api/admin/statements',
  summary:
    'Workers who owe commission, those who are owed money, or all with a statement. The largest balance comes first',
  access: 'admin',
  permission: 'commission',
  query: BalanceFilter,
  reply: paged(Balance),
});

export const getBalance = endpoint({
  route: 'GET /api/admin/statements/{userId}',
  summary: 'What a worker owes, or is owed',
  access: 'admin',
  permission: 'commission',
  params: ByUserId,
  reply: Statement,
});

export const listLines = endpoint({
  route: 'GET /api/admin/statements/{userId}/lines',
  summary: "A worker's statement, newest first",
  access: 'admin',
  permission: 'commission',
  params: ByUserId,
  query: PageQuery,
  reply: paged(StatementLine),
});

export const NewSettlement = z.object({
  amount: field.payment,
  method: field.paymentMethod,
  note: field.optional(field.text),
});
export type NewSettlement = z.output<typeof NewSettlement>;

export const recordSettlement = endpoint({
  route: 'POST /api/admin/statements/{userId}/settlements',
  summary: 'Record commission that a worker has paid, up to the amount owed',
  access: 'admin',
  permission: 'commission',
  idempotent: true,
  params: ByUserId,
  body: NewSettlement,
  reply: Balance,
});

export const recordPayout = endpoint({
  route: 'POST /api/admin/statements/{userId}/payouts',
  summary: 'Record money that the site has paid a worker, up to the amount payable',
  access: 'admin',
  permission: 'commission',
  idempotent: true,
  params: ByUserId,
  body: NewSettlement,
  reply: Balance,
});

export const voidSettlement = endpoint({
  route: 'POST /api/admin/settlements/{id}/void',
  summary: 'Undo a mistaken settlement or payout. It stays on the statement, with the reason',
  access: 'admin',
  permission: 'commission',
  params: ById,
  body: z.object({ reason: field.text }),
  reply: Nothing,
});
