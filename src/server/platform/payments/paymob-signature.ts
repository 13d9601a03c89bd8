import { createHmac } from 'node:crypto';

// In Paymob's order, and with its spelling of `error_occured`.
const SIGNED = [
  'amount_cents',
  'created_at',
  'currency',
  'error_occured',
  'has_parent_transaction',
  'id',
  'integration_id',
  'is_3d_secure',
  'is_auth',
  'is_capture',
  'is_refunded',
  'is_standalone_payment',
  'is_voided',
  'order.id',
  'owner',
  'pending',
  'source_data.pan',
  'source_data.sub_type',
  'source_data.type',
  'success',
];

/** A null is signed as an empty string, as in Paymob's own WooCommerce plugin. */
function textAt(transaction: unknown, path: string): string {
  const value = path.split('.').reduce((inside, key) => (inside as Record<string, unknown> | null)?.[key], transaction);
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

export function signTransaction(transaction: unknown, hmacSecret: string): string {
  const joined = SIGNED.map((path) => textAt(transaction, path)).join('');
  return createHmac('sha512', hmacSecret).update(joined).digest('hex');
}
