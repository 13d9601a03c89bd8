let made = 0;

/** Makes a coupon through the API: 10% off goods, unless `terms` say otherwise. */
export async function makeCoupon(site, terms = {}) {
  const worth = 'amount' in terms ? {} : { percent: 10 };
  const coupon = await site.asAdmin('POST /api/admin/coupons', { code: `CODE${(made += 1)}`, ...worth, ...terms });
  const path = `/api/admin/coupons/${coupon.id}`;
  return {
    ...coupon,
    path,
    view: () => site.asAdmin(`GET ${path}`),
    change: (change) => site.asAdmin(`PUT ${path}`, change),
  };
}
