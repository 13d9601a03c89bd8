// Projects, their quotes and their stages.

export const rooms = [
  { kind: 'living', length: 7, width: 5, height: 3, doors: 2, windows: 2 },
  { kind: 'bedroom', length: 4, width: 3.5, height: 3, doors: 1, windows: 1 },
];

export function createProjects(site) {
  const painter = (more = {}) => site.worker({ serviceName: 'Painter', ...more });

  /** With no budget, and wanted in three days. */
  const project = (owner, more = {}) =>
    site.post(owner, { serviceName: 'Painter', isProject: true, price: undefined, floorArea: 120, rooms, ...more });

  /** One line, and a stage of two days for each amount. The first begins in `startsIn` days. */
  function quoteOf(amounts = [3500, 3000, 3500, 2000], startsIn = 3) {
    const unitPrice = amounts.reduce((sum, amount) => sum + Math.round(amount * 100), 0) / 100;
    return {
      items: [{ title: 'دهان الشقة', quantity: 1, unit: 'مقطوعية', unitPrice }],
      stages: amounts.map((amount, index) => ({
        title: `مرحلة ${index + 1}`,
        amount,
        from: site.dayIn(startsIn + 2 * index),
        to: site.dayIn(startsIn + 2 * index + 1),
      })),
    };
  }

  /** Books the worker to inspect a project tomorrow, and gives the inspection's own request. */
  async function inspect(owner, job, worker) {
    const time = { serviceDate: site.dayIn(1), preferredTime: '12:00', minutes: 30 };
    const offer = await worker.call(`POST ${job.path}/offers`, { isInspection: true, price: 150, ...time });
    const { inspections } = await job.accept(offer);
    return site.requestOf(owner, inspections.at(-1).requestId);
  }

  /** A booked project, with short ways to move its stages, which are counted from 0. */
  async function bookProject(owner, worker, { amounts, startsIn, ...terms } = {}) {
    const job = await project(owner);
    const { stages } = await job.accept(
      await job.offer(worker, undefined, { ...quoteOf(amounts, startsIn), ...terms }),
    );
    const route = (index, name) => `POST /api/stages/${stages[index].id}/${name}`;
    const deliver = (index, body?) => worker.call(route(index, 'deliver'), body);
    const acceptStage = (index) => owner.call(route(index, 'accept'));
    return {
      ...job,
      route,
      deliver,
      acceptStage,
      finishStage: async (index) => (await deliver(index), acceptStage(index)),
      statuses: async () => (await job.view()).stages.map(({ status }) => status),
      /** Recorded by the customer, and confirmed. Gives its id. */
      async pay(amount) {
        const { id } = (await job.move(owner, 'payments', { amount })).bill.payments.at(-1);
        await worker.call(`POST /api/job-payments/${id}/confirm`);
        return id;
      },
      stop: async () => (await job.move(owner, 'stop'), job.move(worker, 'stop')),
    };
  }

  return { painter, project, quoteOf, inspect, bookProject };
}

/** For `createScenes`. Each has a worker of its own, since a project takes its worker's days. */
export function projectScenes(site) {
  async function booked(route) {
    const [owner, worker] = [await site.customer(), await site.painter()];
    const job = await site.bookProject(owner, worker);
    if (route.endsWith('go-on')) await job.move(worker, 'stop');
    if (!route.includes('/stages/')) return { as: owner, id: job.id, expectedTotal: 0 };
    const isAnswer = !route.endsWith('deliver');
    const { stages } = isAnswer ? await job.deliver(0) : await job.view();
    return { as: isAnswer ? owner : worker, id: stages[0].id };
  }

  async function open() {
    const [owner, worker] = [await site.customer(), await site.painter()];
    return { as: owner, id: (await site.project(owner)).id, workerId: worker.id };
  }

  return [
    [/api\/stages\/|requests\/.*\/(stop|go-on)$/, booked],
    [/requests\/.*\/invitations/, open],
  ];
}
