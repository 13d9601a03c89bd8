// Couriers' runs, made through the API.
export const courier = { courierName: 'عماد رمضان', courierPhone: '01112345678' };

/** Plans a run for today, and gives short ways to act on it. */
export async function planRun(site, orders = [], more = {}) {
  const admin = await site.admin();
  const orderIds = orders.map(({ id }) => id);
  const planned = await admin.call('POST /api/admin/runs', { ...courier, day: site.dayIn(0), orderIds, ...more });
  const path = `/api/admin/runs/${planned.id}`;
  return {
    ...planned,
    path,
    admin,
    view: () => admin.call(`GET ${path}`),
    move: (move, body = {}) => admin.call(`POST ${path}/${move}`, body),
    /** Gives the envelope. */
    attempt: (move, body = {}, headers?) => admin.send(`POST ${path}/${move}`, body, headers),
  };
}

/** The calls of whoever has the link. Each gives the envelope. */
export function holderOf(site, { link }) {
  const token = link.split('#')[1];
  const send = (move, body = {}) => site.guest.send(`POST /api/courier/${move}`, { token, ...body });
  return {
    token,
    read: () => send('run'),
    deliver: ({ id, total }, cash = total) => send('delivered', { stopId: id, cash }),
    miss: ({ id }, reason = 'nobodyHome') => send('not-delivered', { stopId: id, reason }),
    undo: ({ id }) => send('undo', { stopId: id }),
  };
}

export async function sendRun(site, orders) {
  const run = await planRun(site, orders);
  return { ...run, courier: holderOf(site, await run.move('send')) };
}
