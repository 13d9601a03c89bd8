/** 20 bags of 50 kg pay 35 for the trip, 270 for the weight, and 100 per floor. */
export const rates = { shippingFee: 35, includedKg: 100, stepKg: 50, stepFee: 15, heavyKg: 50, floorFee: 5 };

export const counter = {
  pickUpState: 'Giza',
  pickUpCity: 'الدقي',
  pickUpAddress: '20 شارع التحرير',
  pickUpHours: 'من 9 إلى 8',
};

export const cementOn = (site) =>
  site.product({ nameAr: 'أسمنت', costPrice: 200, weightKg: 50, availableQuantity: 500 });

/** A job whose first order is 3 bags for the fourth floor with no lift, and whose worker can ask for more. */
export async function jobWithCement(site, accept = {}) {
  const [customer, worker, cement] = [await site.customer(), await site.worker(), await cementOn(site)];
  const bags = (quantity) => ({ materials: [{ productId: cement.id, quantity }] });
  const ticked = { materialProductIds: [cement.id] };
  const job = await site.post(customer, { address: '3 شارع الشغل، الدور الرابع' });
  const offer = await job.offer(worker, 300, bags(3));
  const { orderId } = await job.accept(offer, { ...ticked, floor: 4, hasLift: false, ...accept });
  const view = (id) => customer.call(`GET /api/orders/${id}`);

  async function askFor(quantity) {
    const extra = (await job.move(worker, 'extras', { reason: 'أسمنت كمان', ...bags(quantity) })).bill.extras.at(-1);
    const tryApprove = (more = {}) => customer.send(`POST /api/extras/${extra.id}/approve`, { ...ticked, ...more });
    const approve = async (more = {}) => view((await tryApprove(more)).data.bill.orders.at(-1).id);
    return { ...extra, tryApprove, approve };
  }
  return { customer, worker, job, offer, first: await view(orderId), view, askFor };
}
