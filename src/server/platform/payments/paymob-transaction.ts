import { z } from 'zod';
import type { CardTransaction } from './card-gateway.ts';

/** A flag that is null or absent is false. */
const flag = z.boolean().nullish().transform(Boolean);

/** Only what we read: real bodies hold much more. */
export const PaymobTransaction = z.object({
  id: z.int(),
  amount_cents: z.int().positive(),
  currency: z.string().regex(/^[A-Z]{3}$/),
  integration_id: z.int(),
  order: z.object({ id: z.int() }),
  success: z.boolean(),
  pending: flag,
  error_occured: flag,
  has_parent_transaction: flag,
  is_auth: flag,
  is_refunded: flag,
  is_voided: flag,
  is_refund: flag,
  is_void: flag,
  is_captured: flag,
  captured_amount: z.int().nullish(),
  refunded_amount_cents: z.int().nullish(),
  parent_transaction: z.int().nullish().catch(null),
});
export type PaymobTransaction = z.output<typeof PaymobTransaction>;

function outcomeOf(sent: PaymobTransaction): CardTransaction['outcome'] {
  if (sent.has_parent_transaction || sent.is_refund || sent.is_void) return 'child';
  // A hold that was only authorised has taken no money yet.
  if (sent.pending || (sent.success && sent.is_auth && !sent.is_captured)) return 'pending';
  return sent.success && !sent.error_occured ? 'captured' : 'declined';
}

export interface Integrations {
  integrationIds: number[];
  walletIntegrationId?: number;
}

export function toCardTransaction(sent: PaymobTransaction, integrations: Integrations): CardTransaction {
  const isWallet = sent.integration_id === integrations.walletIntegrationId;
  // A hold can be captured in part.
  const amount = (sent.is_auth && sent.is_captured && sent.captured_amount) || sent.amount_cents;
  return {
    id: sent.id,
    parentId: sent.parent_transaction ?? null,
    gatewayOrderId: sent.order.id,
    amount,
    currency: sent.currency,
    isOurMethod: isWallet || integrations.integrationIds.includes(sent.integration_id),
    way: isWallet ? 'mobileWallet' : 'creditCard',
    outcome: outcomeOf(sent),
    isPending: sent.pending,
    // Whatever `is_refunded` says, since a partial refund may leave it false.
    refunded: sent.is_voided ? amount : Math.min(sent.refunded_amount_cents ?? 0, amount),
  };
}
