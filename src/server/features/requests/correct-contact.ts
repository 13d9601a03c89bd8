import type { Tx } from '../../platform/context.ts';

/** For a customer whose number was mistyped. */
export async function correctRequestContacts({ db }: Tx, customerId: string, from: string, to: string): Promise<void> {
  await db
    .updateTable('requests')
    .set({ phone: to })
    .where((eb) => eb.and({ customerId, phone: from }))
    .execute();
}
