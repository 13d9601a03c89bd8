// Paymob's Intention API and Unified Checkout. docs/payments.md says what has and has not been tried.
import { z } from 'zod';
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import { type CardGateway, type CardRequest, GatewayRefused, GatewayUnanswered } from './card-gateway.ts';
import { hasEveryFlag, isSigned } from './paymob-signature.ts';
import { type Integrations, PaymobTransaction, toCardTransaction } from './paymob-transaction.ts';

export interface PaymobSettings extends Integrations {
  secretKey: string;
  publicKey: string;
  hmacSecret: string;
  apiKey: string;
  /** Paymob's address: `apiUrl` for this server, and `pagesUrl` for a browser. */
  apiUrl: string;
  pagesUrl: string;
  /** Our address: `callbackUrl` for Paymob, and `siteUrl` for a browser. */
  callbackUrl: string;
  siteUrl: string;
}

const TIMEOUT_MS = 15_000;
// Paymob's tokens last an hour.
const TOKEN_LIFE = 50 * MINUTE;
/** Paymob requires an email. Nothing is delivered to this reserved domain. */
const NO_EMAIL = 'no-email@example.com';
const NAME_LENGTH = 50;

const Intention = z.object({ client_secret: z.string(), intention_order_id: z.int() });
// A buyer sees a valid signature in the redirect, and could reuse it in a forged callback. The signature leaves out the
// capture and the refunded amount, and joins its fields with no separator, so text could be moved from one field to the
// next. The date's format fixes where the amount ends, and a known integration id fixes where the transaction id ends.
// For a hold, a refund, a void, a missing flag or an unknown integration, we ask Paymob instead of trusting the callback.
const Callback = PaymobTransaction.extend({ created_at: z.string().regex(/^\d{4}-/) });
const RefundAnswer = z.object({ id: z.int().optional(), success: z.boolean(), pending: z.boolean().nullish() }).loose();

export function paymobGateway(settings: PaymobSettings): CardGateway {
  const { secretKey, publicKey, hmacSecret, apiKey } = settings;
  const bySecret = `Token ${secretKey}`;
  let login: { token: string; until: number } | undefined;

  async function ask<Answer>(schema: z.ZodType<Answer>, path: string, authorization?: string, body?: object) {
    const { status, answer } = await exchange(settings.apiUrl + path, authorization, body);
    if (status >= 400 && status < 500 && status !== 408) throw new GatewayRefused(reasonIn(answer), status);
    const read = schema.safeParse(answer);
    if (status >= 300 || !read.success)
      throw new GatewayUnanswered(`Paymob's answer to ${path} (${status}) is unreadable`);
    return read.data;
  }

  async function inquire(path: string, body?: object) {
    if (!login || login.until < Date.now()) {
      const { token } = await ask(z.object({ token: z.string() }), '/api/auth/tokens', undefined, { api_key: apiKey });
      login = { token, until: Date.now() + TOKEN_LIFE };
    }
    try {
      return toCardTransaction(await ask(PaymobTransaction, path, `Bearer ${login.token}`, body), settings);
    } catch (error) {
      if (error instanceof GatewayRefused && error.status === 401) login = undefined;
      throw error;
    }
  }

  const transaction = (id: number) => inquire(`/api/acceptance/transactions/${id}`);

  return {
    ways: settings.walletIntegrationId ? ['mobileWallet', 'creditCard'] : ['creditCard'],
    transaction,

    async begin(request) {
      const intention = await ask(Intention, '/v1/intention/', bySecret, describeIntention(request, settings));
      const query = new URLSearchParams({ publicKey, clientSecret: intention.client_secret });
      return {
        gatewayOrderId: intention.intention_order_id,
        checkoutUrl: `${settings.pagesUrl}/unifiedcheckout/?${query.toString()}`,
      };
    },

    async readCallback(sent, signature) {
      if (!isSigned(sent, signature, hmacSecret)) return null;
      const { data } = Callback.safeParse(sent);
      if (!data) return null;
      const told = toCardTransaction(data, settings);
      const isReversed = !data.has_parent_transaction && (data.is_refunded || data.is_voided || told.refunded !== 0);
      const isTrusted = told.isOurMethod && hasEveryFlag(sent) && !data.is_auth && !isReversed;
      return isTrusted ? told : transaction(data.id).catch(nullIfAbsent);
    },

    latestTransaction: (gatewayOrderId) =>
      inquire('/api/ecommerce/orders/transaction_inquiry', { order_id: String(gatewayOrderId) }).catch(nullIfAbsent),

    async refund(transactionId, amount) {
      const body = { transaction_id: transactionId, amount_cents: amount };
      const answer = await ask(RefundAnswer, '/api/acceptance/void_refund/refund', bySecret, body);
      if (answer.pending) throw new GatewayUnanswered('The refund is pending', { pendingId: answer.id });
      if (!answer.success) throw new GatewayRefused(reasonIn(answer.data));
    },
  };
}

function nullIfAbsent(error: unknown): null {
  if (error instanceof GatewayRefused && error.status === 404) return null;
  throw error;
}

async function exchange(url: string, authorization: string | undefined, body: object | undefined) {
  try {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', ...(authorization && { authorization }) },
      body: body && JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { status: response.status, answer: await response.json().catch((): unknown => null) };
  } catch (cause) {
    throw new GatewayUnanswered('Paymob cannot be reached', { cause });
  }
}

function reasonIn(answer: unknown): string {
  const { detail, message, amount_cents: amountFaults } = (answer ?? {}) as Record<string, unknown>;
  const reason = [detail, message, amountFaults].flat().find((text) => typeof text === 'string');
  return (reason ?? JSON.stringify(answer ?? null)).slice(0, 300);
}

function describeIntention(request: CardRequest, settings: PaymobSettings) {
  const { integrationIds, walletIntegrationId, callbackUrl, siteUrl } = settings;
  const { amount, payer } = request;
  const clip = (text: string) => text.slice(0, NAME_LENGTH).toWellFormed();
  const [firstName = '', ...otherNames] = payer.fullName.split(' ');
  return {
    amount,
    currency: 'EGP',
    payment_methods: request.way === 'mobileWallet' ? [walletIntegrationId] : integrationIds,
    // Sources differ on whether an item's amount is multiplied by its quantity. One item of one is right either way.
    items: [{ name: clip(request.description), amount, quantity: 1 }],
    billing_data: {
      first_name: clip(firstName),
      last_name: clip(otherNames.join(' ')) || 'NA',
      email: payer.email || NO_EMAIL,
      phone_number: payer.phone,
      street: clip(payer.street),
      building: 'NA',
      floor: 'NA',
      apartment: 'NA',
      city: clip(payer.city),
      state: payer.state,
      country: 'EGY',
    },
    special_reference: request.reference,
    expiration: request.lifeSeconds,
    notification_url: callbackUrl,
    redirection_url: siteUrl + request.returnPath,
  };
}
