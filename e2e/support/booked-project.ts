import { photo } from './photo.ts';

const stages = [
  ['تقشير ومعجون', 3500],
  ['دهان الصالة', 3000],
  ['دهان الأوض', 3500],
  ['الأبواب والتسليم', 2000],
];

/** A flat's painting in four stages of two days, booked for the day after tomorrow, with short ways to move it. */
export async function bookedProject(site, scene) {
  const [customer, worker] = [await scene.customer(), await scene.worker({ serviceName: 'Painter' })];
  async function upload(by, colour) {
    const form = new FormData();
    form.set('file', new Blob([(await photo(colour, { width: 640, height: 400 })).buffer]), 'photo.jpg');
    return (await by.call('POST /api/requests/photos', form)).id;
  }

  const job = await scene.book(customer, worker, {
    serviceName: 'Painter',
    description: 'دهان شقة 3 أوض',
    isProject: true,
    price: undefined,
    floorArea: 120,
    photoIds: [await upload(customer, '#d9c9a8')],
    offer: {
      items: [
        { title: 'سيلر ومعجون', quantity: 300, unit: 'م²', unitPrice: 15 },
        { title: 'دهان الحيطان', quantity: 300, unit: 'م²', unitPrice: 25.5 },
        { title: 'خصم المعاينة', quantity: 1, unitPrice: -150 },
      ],
      stages: stages.map(([title, amount], index) => ({
        title,
        amount,
        from: site.dayIn(2 + 2 * index),
        to: site.dayIn(3 + 2 * index),
      })),
      exclusions: ['نقل العفش'],
      warrantyDays: 365,
    },
  });
  const ids = (await customer.call(`GET /api/requests/${job.id}`)).stages.map(({ id }) => id);
  const deliver = async (index) =>
    worker.call(`POST /api/stages/${ids[index]}/deliver`, { photoIds: [await upload(worker, '#a9d6d3')] });

  return {
    ...job,
    customer,
    worker,
    deliver,
    async finishStage(index) {
      await deliver(index);
      await customer.call(`POST /api/stages/${ids[index]}/accept`);
    },
    async pay(amount) {
      const { bill } = await job.move(customer, 'payments', { amount });
      await worker.call(`POST /api/job-payments/${bill.payments.at(-1).id}/confirm`);
    },
  };
}
