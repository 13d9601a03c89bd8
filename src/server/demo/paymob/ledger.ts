// What the simulated Paymob remembers. It is kept in the store, so that a demo can still refund after a restart.
import { randomBytes } from 'node:crypto';
import { type Generated, sql } from 'kysely';
import type { Db } from '../../platform/db/database.ts';

export const simulatorKeys = {
  secretKey: 'egy_sk_test_simulated',
  publicKey: 'egy_pk_test_simulated',
  hmacSecret: 'simulated-hmac-secret',
  apiKey: 'simulated-api-key',
  integrationIds: [4_000_001],
  walletIntegrationId: 4_000_002,
};

export interface Intention {
  reference: string;
  amount: number;
  isWallet: boolean;
  expiresAt: Date;
  notificationUrl: string;
  redirectionUrl: string;
}

/** In Paymob's own shape. */
export type Transaction = ReturnType<typeof describeTransaction> & { id: number };

type Tables = {
  demoPaymobOrders: Intention & { id: Generated<number>; clientSecret: string };
  demoPaymobTransactions: { id: Generated<number>; orderId: number; body: string };
};

function describeTransaction(order: Intention & { id: number }, now: Date) {
  return {
    amount_cents: order.amount,
    currency: 'EGP',
    created_at: now.toISOString().replace('Z', '000'),
    success: true,
    pending: false,
    error_occured: false,
    has_parent_transaction: false,
    integration_id: order.isWallet ? simulatorKeys.walletIntegrationId : simulatorKeys.integrationIds[0],
    owner: 1,
    is_3d_secure: !order.isWallet,
    is_auth: false,
    is_capture: false,
    is_captured: false,
    captured_amount: 0,
    parent_transaction: null as number | null,
    is_standalone_payment: true,
    is_voided: false,
    is_refunded: false,
    is_void: false,
    is_refund: false,
    refunded_amount_cents: null as number | null,
    is_live: false,
    order: { id: order.id, merchant_order_id: order.reference },
    source_data: order.isWallet
      ? { type: 'wallet', sub_type: 'wallet', pan: '01010101010' }
      : { type: 'card', sub_type: 'MasterCard', pan: '2346' },
  };
}

/** No migration creates these tables, since a real store must not have them. */
export async function createLedgerTables(db: Db): Promise<void> {
  await sql`
    select pg_advisory_xact_lock(hashtext('demo_paymob'));
    create table if not exists demo_paymob_orders (
      id integer primary key generated always as identity (start 5000001),
      client_secret text not null unique, reference text not null unique, amount bigint not null,
      expires_at timestamptz not null, notification_url text not null, redirection_url text not null
    );
    alter table demo_paymob_orders add column if not exists is_wallet boolean not null default false;
    create table if not exists demo_paymob_transactions (
      id integer primary key generated always as identity (start 7000001),
      order_id integer not null references demo_paymob_orders, body text not null
    )`.execute(db);
}

export function ledgerIn(storeDb: Db) {
  const db = storeDb.withTables<Tables>();

  const findOrder = (by: { id: number } | { clientSecret: string }) =>
    db
      .selectFrom('demoPaymobOrders')
      .selectAll()
      .where((eb) => eb.and(by))
      .executeTakeFirst();

  /** Newest first. */
  async function findTransactions(by: { id: number } | { orderId: number }): Promise<Transaction[]> {
    const rows = await db
      .selectFrom('demoPaymobTransactions')
      .selectAll()
      .where((eb) => eb.and(by))
      .orderBy('id', 'desc')
      .execute();
    return rows.map(({ id, body }) => ({ ...(JSON.parse(body) as Transaction), id }));
  }

  /** Adds a successful payment of the order's amount. `unlike` overrides any of its fields. */
  async function addTransaction(
    order: Intention & { id: number },
    now: Date,
    unlike: Partial<Transaction> = {},
  ): Promise<Transaction> {
    const body = { ...describeTransaction(order, now), ...unlike };
    const { id } = await db
      .insertInto('demoPaymobTransactions')
      .values({ orderId: order.id, body: JSON.stringify(body) })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { ...body, id };
  }

  return {
    findOrder,
    findTransactions,
    addTransaction,

    /** Returns undefined if the reference has been used before. */
    addOrder: (intention: Intention) =>
      db
        .insertInto('demoPaymobOrders')
        .values({ ...intention, clientSecret: `egy_csk_test_${randomBytes(16).toString('hex')}` })
        .onConflict((conflict) => conflict.doNothing())
        .returningAll()
        .executeTakeFirst(),

    /** Returns the refund's transaction and the updated payment, or undefined if that much cannot be refunded. */
    async refund(id: number, amount: number, now: Date) {
      const [payment] = await findTransactions({ id });
      const order = payment?.success && !payment.is_refund && (await findOrder({ id: payment.order.id }));
      const refunded = (payment?.refunded_amount_cents ?? 0) + amount;
      if (!payment || !order || refunded > payment.amount_cents) return undefined;

      // Paymob does not say whether a partial refund sets the flag, so the client must manage without it.
      const parent = { ...payment, is_refunded: refunded === payment.amount_cents, refunded_amount_cents: refunded };
      await db
        .updateTable('demoPaymobTransactions')
        .set({ body: JSON.stringify(parent) })
        .where('id', '=', id)
        .execute();
      const child = await addTransaction(order, now, {
        amount_cents: amount,
        is_refund: true,
        has_parent_transaction: true,
        parent_transaction: id,
      });
      return { order, parent, child };
    },
  };
}
