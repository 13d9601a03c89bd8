import { expect, test } from 'vitest';
import { signTransaction } from './paymob-signature.ts';

// The values are those of the example in Paymob's integration guide. The key is made up, and the digest was worked out apart from this code.
test("the signature of Paymob's example", () => {
  const no = [
    'error_occured',
    'has_parent_transaction',
    'is_auth',
    'is_capture',
    'is_refunded',
    'is_voided',
    'pending',
  ];
  const transaction = {
    ...Object.fromEntries(no.map((flag) => [flag, false])),
    id: 2556706,
    amount_cents: 100,
    currency: 'EGP',
    created_at: '2020-03-25T18:39:44.719228',
    success: true,
    integration_id: 6741,
    owner: 4705,
    is_3d_secure: true,
    is_standalone_payment: true,
    order: { id: 4778239 },
    source_data: { type: 'card', sub_type: 'MasterCard', pan: '2346' },
  };
  expect(signTransaction(transaction, 'test-hmac-secret')).toBe(
    '506662408b52167ce7bee5fb0135c0ca107a100fe600bdec92441f860cfb71cd6dd927ad8e7675a7cbb5ddec0976d59f98cfeaeb9b3453ddbf0ce1ea871d2507',
  );
});
