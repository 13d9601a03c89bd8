import type { Scope } from '../../../platform/context.ts';

export async function isTradeListed({ db }: Scope, serviceId: number): Promise<boolean> {
  return (await db.selectFrom('services').select('isListed').where('id', '=', serviceId).executeTakeFirstOrThrow())
    .isListed;
}
