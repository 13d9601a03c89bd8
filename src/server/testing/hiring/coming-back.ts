// Homes with a log, and reminders.

const maadi = { city: 'Cairo', area: 'المعادي' };

export const saveAddress = (customer, street, more = {}) =>
  customer.call('POST /api/Account/addresses', { ...maadi, street, ...more });

/** The keys of the entries in a saved address's log, or in that of any home's key. */
export async function entriesAt(customer, home) {
  const { items } = await customer.call(`GET /api/homes/${home.id ? `address-${home.id}` : home}/log`);
  return items.map(({ id }) => id);
}

/** A completed job whose address has since been corrected. */
export async function correctedHome(site, customer, worker) {
  const job = await site.finish(customer, worker, { address: '9 شارع النسر' });
  const address = await saveAddress(customer, '9 شارع النسر');
  await customer.call(`PUT /api/Account/addresses/${address.id}`, { street: '9 شارع النصر' });
  const { spellings } = await customer.call(`GET /api/homes/address-${address.id}`);
  return { job, address, spellingId: spellings[0].id };
}

/** For `createScenes`. */
export function comingBackScenes(site, worker) {
  async function scene(route) {
    const as = await site.customer();
    const { job, address, spellingId } = await correctedHome(site, as, worker);
    const id = route.includes('spellings') ? spellingId : job.id;
    return { as, id, home: `job-${job.id}`, addressId: address.id, month: 4, everyMonths: undefined };
  }
  return [[/homes\/\{|address-spellings|\/(again|reminder)$/, scene]];
}
