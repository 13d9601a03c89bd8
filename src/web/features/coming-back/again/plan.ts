// How a completed job is booked again, given what has changed since and what the customer has chosen.
import type { Rebooking } from '../../../../contract/api/coming-back/rebooking.ts';
import { paths, withQuery } from '../../../../contract/rules/paths.ts';

/** From the page's address. `with` is `anyone` or `worker`, and `as` is `request`. Each is empty by default. */
export interface Chosen {
  with: string;
  as: string;
}

export type Plan = ReturnType<typeof planOf>;

export function planOf(
  { work, worker, workerObstacle, unlistedItemIds, address, openRequestId }: Rebooking,
  chosen: Chosen,
) {
  const listed = work.items.filter(({ menuItemId }) => !unlistedItemIds.includes(menuItemId));
  const canUseMenu = listed.length > 0 && address.districtId !== null;
  const isFromMenu = canUseMenu && chosen.as !== 'request';
  // A direct request reaches a worker anywhere, and whatever the worker takes from the menu.
  const canAskWorker = workerObstacle === null || workerObstacle === 'offMenu' || workerObstacle === 'outOfReach';
  const isWorkerUsual = workerObstacle === null || (workerObstacle === 'offMenu' && !isFromMenu);
  const hasWorker = chosen.with === 'worker' && !isFromMenu ? canAskWorker : chosen.with !== 'anyone' && isWorkerUsual;
  const pathTo = (next: Partial<Chosen>) => withQuery(paths.bookAgain(work.requestId), { ...chosen, ...next });

  return {
    isFromMenu,
    /** The same items with the same worker, so there is nothing to explain. */
    isAsBooked: isFromMenu && hasWorker && unlistedItemIds.length === 0 && !openRequestId,
    canUseMenu,
    canAskWorker,
    items: listed.map(({ menuItemId, quantity }) => ({ menuItemId, quantity })),
    worker: hasWorker ? worker : undefined,
    withAnyone: pathTo({ with: 'anyone' }),
    withWorker: pathTo(workerObstacle ? { with: 'worker', as: 'request' } : { with: '' }),
    asRequest: pathTo({ as: 'request' }),
    forOffers: pathTo({ with: 'anyone', as: 'request' }),
  };
}
