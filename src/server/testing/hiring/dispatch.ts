// Staff finding a worker for a request.

/** Short ways for a clerk to act on a request. */
export function dispatching(clerk, { id }) {
  const path = `/api/admin/requests/${id}`;
  const read = (query = {}) => clerk.call(`GET ${path}/dispatch?${new URLSearchParams(query)}`);
  const matching = () => clerk.call(`GET ${path}/matching`);
  /** Sends the request's present version, unless the body has its own. */
  const send = async (action, body = {}) =>
    clerk.send(`POST ${path}/${action}`, { version: (await read()).version, ...body });
  return {
    path,
    link: `/admin/requests/${id}`,
    read,
    matching,
    stateOf: async (worker) => (await read()).workers.find(({ workerId }) => workerId === worker.id)?.state,
    /** With no version, as an outside client sends it. */
    assign: (worker, more = {}) => clerk.call(`POST ${path}/assign`, { workerId: worker.id, ...more }),
    act: async (action, body = {}) =>
      clerk.call(`POST ${path}/${action}`, { version: (await read()).version, ...body }),
    refusal: async (action, body) => (await send(action, body)).code,
  };
}

/** For `createScenes`. Each has its own worker, since an assigned visit takes the worker's time. */
export function dispatchScenes(site) {
  async function scene(route) {
    const [customer, worker] = [await site.customer(), await site.worker()];
    const isBooked = /(reassign|move)$/.test(route);
    const request = isBooked ? await site.book(customer, await site.worker()) : await site.post(customer);
    const desk = dispatching(await site.admin(), request);
    if (route.endsWith('withdraw-assignment')) await desk.assign(worker);
    if (route.endsWith('widen'))
      await worker.call('PUT /api/Account/reach', { districtId: (await site.district('Hurghada')).id, radiusKm: 1 });

    const { version } = await desk.read();
    return {
      id: request.id,
      workerId: worker.id,
      workerIds: [worker.id],
      version,
      startsAt: site.timeIn(4, '10:00'),
      etaMinutes: 20,
    };
  }
  return [[/admin\/requests\/\{id\}\/(matching|dispatch|assign|reassign|withdraw-assignment|widen|move)$/, scene]];
}
