import { z } from 'zod';
import type { CardTransaction } from './card-gateway.ts';

const optionalFlag = z.boolean().nullish();

/** Only what we read: real bodies hold much more. */
export const PaymobTransaction = z.object({
  id: z.int(),
  amount_cents: z.int().positive(),
  currency: z.string().regex(/^[A-Z]{3}$/),
  integration_id: z.int(),
  order: z.object({ id: z.int() }),
  success: z.boolean(),
  pending: z.boolean(),
  error_occured: z.boolean(),
  has_parent_transaction: z.boolean(),
  is_auth: z.boolean(),
  is_refunded: z.boolean(),
  is_voided: z.boolean(),
  is_refund: optionalFlag,
  is_void: optionalFlag,
  refunded_amount_cents: z.int().nullish(),
});
export type PaymobTransaction = z.output<typeof PaymobTransaction>;

function outcomeOf(sent: PaymobTransaction): CardTransaction['outcome'] {
  if (sent.has_parent_transaction || sent.is_refund || sent.is_void) return 'child';
  // A hold that was only authorised has taken no money yet.
  if (sent.pending || (sent.success && sent.is_auth)) return 'pending';
  return sent.success && !sent.error_occured ? 'captured' : 'declined';
}

export function toCardTransaction(sent: PaymobTransaction, integrationIds: number[]): CardTransaction {
  const refunded = sent.is_refunded ? (sent.refunded_amount_cents ?? 0) : 0;
  return {
    id: sent.id,
    gatewayOrderId: sent.order.id,
    amount: sent.amount_cents,
    currency: sent.currency,
    isOurMethod: integrationIds.includes(sent.integration_id),
    outcome: outcomeOf(sent),
    isPending: sent.pending,
    refunded: sent.is_voided ? sent.amount_cents : Math.min(refunded, sent.amount_cents),
  };
}
