import type { Home } from '../../../../contract/api/coming-back/homes.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import type { Scope } from '../../../platform/context.ts';
import { nearness, nearnessOf } from '../../addresses/doors.ts';
import { type HomeRecord, pickHome, readHomes } from '../homes.ts';

export async function listHomes(scope: Scope, customerId: string): Promise<Home[]> {
  return (await readHomes(scope, customerId)).map(toHome);
}

export async function viewHome(scope: Scope, customerId: string, key: string): Promise<Home> {
  return toHome(pickHome(await readHomes(scope, customerId), key));
}

function toHome(home: HomeRecord): Home {
  const { key, addressId, address, entries } = home;
  const jobCount = entries.filter(({ job }) => job).length;
  const lastOn = entries[0] ? cairoDay(entries[0].at) : null;
  return {
    key,
    addressId,
    address,
    jobCount,
    orderCount: entries.length - jobCount,
    lastOn,
    spellings: spellingsInUse(home),
  };
}

/** Those that bring the home an entry which its address as it is now would not. */
function spellingsInUse({ doors: [current, ...others], entries }: HomeRecord): Home['spellings'] {
  if (!current || others.length === 0) return [];
  const brought = entries.filter((entry) => nearnessOf(current, entry) === nearness.elsewhere);
  return others.flatMap(({ spellingId: id, ...door }) =>
    id && brought.some((entry) => nearnessOf(door, entry) > nearness.elsewhere) ? { id, ...door } : [],
  );
}
