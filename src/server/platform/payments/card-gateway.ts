import type { GatewayWay } from '../../../contract/rules/shop/ways-to-pay.ts';

/** Amounts are piastres. A mobile wallet's payment goes just as a card's does. */
export interface CardTransaction {
  id: number;
  /** For a `child`, the transaction that it acts on. */
  parentId: number | null;
  /** The gateway's id for the payment attempt. */
  gatewayOrderId: number;
  amount: number;
  currency: string;
  /** Whether it used one of the payment methods that we asked for. */
  isOurMethod: boolean;
  way: GatewayWay;
  /**
   * A refunded payment is still `captured`. A `child` is the transaction of a refund, a void or a capture, and is
   * never a payment: its parent is.
   */
  outcome: 'captured' | 'pending' | 'declined' | 'child';
  isPending: boolean;
  /** How much of it the gateway has given back. */
  refunded: number;
}

export interface CardRequest {
  /** New for each attempt. */
  reference: string;
  way: GatewayWay;
  amount: number;
  description: string;
  payer: { fullName: string; email: string; phone: string; street: string; city: string; state: string };
  lifeSeconds: number;
  /** The page of ours that the browser comes back to. */
  returnPath: string;
}

export interface CardGateway {
  ways: GatewayWay[];
  begin(request: CardRequest): Promise<{ gatewayOrderId: number; checkoutUrl: string }>;
  /** Null when the signature is wrong. */
  readCallback(transaction: unknown, signature: string): Promise<CardTransaction | null>;
  latestTransaction(gatewayOrderId: number): Promise<CardTransaction | null>;
  transaction(id: number): Promise<CardTransaction>;
  refund(transactionId: number, amount: number): Promise<void>;
}

/** No reliable answer came back, so the gateway may or may not have done what was asked. */
export class GatewayUnanswered extends Error {
  /** The transaction to ask about, when the gateway said only that it is under way. */
  readonly pendingId: number | undefined;

  constructor(message: string, options?: ErrorOptions & { pendingId?: number }) {
    super(message, options);
    this.pendingId = options?.pendingId;
  }
}

/** The gateway said no, and did nothing. */
export class GatewayRefused extends Error {
  readonly status: number | undefined;

  constructor(reason: string, status?: number) {
    super(reason);
    this.status = status;
  }
}
