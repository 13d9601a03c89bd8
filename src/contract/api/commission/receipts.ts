import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Nothing } from '../shapes.ts';
import { Statement } from './commission.ts';

export const sendReceipt = endpoint({
  route: 'POST /api/Account/statement/receipts',
  summary: 'Say that you have paid commission, with a photo of the receipt. Sending the same file again adds nothing',
  access: 'approvedWorker',
  form: true,
  rate: 'upload',
  body: z.object({
    file: field.file,
    amount: field.optional(field.payment).describe('By default, all that you owe and have sent no receipt for'),
  }),
  reply: Statement,
});

export const withdrawReceipt = endpoint({
  route: 'DELETE /api/Account/statement/receipts/{id}',
  summary: 'Take back a receipt that has not been checked',
  access: 'approvedWorker',
  params: ById,
  reply: Nothing,
});

export const confirmReceipt = endpoint({
  route: 'POST /api/admin/commission-receipts/{id}/confirm',
  summary: "Confirm that a worker's payment arrived, which records its settlement",
  access: 'admin',
  permission: 'commission',
  idempotent: true,
  params: ById,
  body: z.object({ amount: field.optional(field.payment).describe("What arrived. By default, the receipt's amount") }),
  reply: Nothing,
});

export const refuseReceipt = endpoint({
  route: 'POST /api/admin/commission-receipts/{id}/refuse',
  summary: "Refuse a worker's receipt. The worker sees the reason",
  access: 'admin',
  permission: 'commission',
  params: ById,
  body: z.object({ reason: field.text }),
  reply: Nothing,
});
