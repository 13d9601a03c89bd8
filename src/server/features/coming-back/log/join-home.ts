import type { Home } from '../../../../contract/api/coming-back/homes.ts';
import type { Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockAddresses } from '../../addresses/save-address.ts';
import { addSpellings } from '../../addresses/spellings.ts';
import { pickHome, readHomes, wordsOf } from '../homes.ts';
import { viewHome } from './home-view.ts';

/** Gives a saved address the entries of a place that is written otherwise. Repeating it changes nothing. */
export async function joinHome(tx: Tx, customerId: string, key: string, addressId: number): Promise<Home> {
  await lockAddresses(tx, customerId);
  const homes = await readHomes(tx, customerId);
  const [place, saved] = [pickHome(homes, key), pickHome(homes, `address-${addressId}`)];
  if (place !== saved) {
    if (place.addressId) throw new Refusal('home.isSaved');
    await addSpellings(tx, addressId, [...new Map(place.entries.map((entry) => [wordsOf(entry), entry])).values()]);
  }
  return viewHome(tx, customerId, saved.key);
}
