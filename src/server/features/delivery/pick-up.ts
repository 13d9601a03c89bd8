import type { PickUp } from '../../../contract/api/delivery/fees.ts';
import type { Scope } from '../../platform/context.ts';

/** Null unless the operator has given a place and hours. */
export async function readPickUp({ db }: Scope): Promise<PickUp | null> {
  const { state, city, address, hours } = await db
    .selectFrom('deliverySettings')
    .select(['pickUpState as state', 'pickUpCity as city', 'pickUpAddress as address', 'pickUpHours as hours'])
    .executeTakeFirstOrThrow();
  return state && city && address && hours ? { state, city, address, hours } : null;
}
