// Where the pictures of transfers' receipts are kept, and how they are read.
import { randomUUID } from 'node:crypto';
import type { Context, Scope } from '../../../platform/context.ts';
import { preparePhoto } from '../../../platform/files/photos.ts';
import { checkSignature, type Signed, signUrl } from '../../../platform/files/signed-url.ts';
import type { NewFile } from '../../../platform/files/stored-files.ts';

export const receiptPath = (key: string) => `receipts/${key}.webp`;
const addressOf = (key: string) => `/api/receipts/${key}`;

export async function prepareReceipt(upload: Uint8Array): Promise<NewFile & { key: string }> {
  const key = randomUUID();
  return { key, path: receiptPath(key), content: await preparePhoto(upload, 'file', { side: 1600 }) };
}

export function receiptUrl(scope: Scope, key: string): string {
  return signUrl(scope, addressOf(key));
}

export function openReceipt(context: Context, key: string, signed: Signed): Promise<Buffer | null> {
  checkSignature(context, addressOf(key), signed);
  return context.files.read(receiptPath(key));
}

/** The refused ones too. */
export async function listReceiptKeys({ db }: Scope, buyerId: string): Promise<string[]> {
  const hers = db.selectFrom('orders').where('buyerId', '=', buyerId);
  const rows = await hers
    .select('receiptKey')
    .union(db.selectFrom('orderEvents').select('receiptKey').where('orderId', 'in', hers.select('id')))
    .execute();
  return rows.flatMap(({ receiptKey }) => receiptKey ?? []);
}
