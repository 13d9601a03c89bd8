import type { Context } from '../../../../platform/context.ts';
import { type CardGateway, GatewayRefused, GatewayUnanswered } from '../../../../platform/payments/card-gateway.ts';
import { Refusal } from '../../../../platform/refusal.ts';

/** Calls the card gateway. Any failure of the gateway is logged, and refused as `payment.unavailable`. */
export async function askGateway<Answer>(
  { cards, log }: Context,
  question: (gateway: CardGateway) => Promise<Answer>,
): Promise<Answer> {
  if (!cards) throw new Refusal('payment.unavailable');
  try {
    return await question(cards);
  } catch (error) {
    if (!(error instanceof GatewayRefused || error instanceof GatewayUnanswered)) throw error;
    log.warn({ err: error }, 'A call to Paymob failed');
    throw new Refusal('payment.unavailable');
  }
}
