import { expect, test } from 'vitest';
import { makeCoupon } from '../../../testing/merchant/coupons.ts';
import { raceOn } from '../../../testing/race.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);
const outcomesOf = (answers) => answers.map(({ code }) => code ?? 'ok').sort();

test("a coupon's last use goes to one booking", async () => {
  const [item, { code }] = [await site.menuItem(), await makeCoupon(site, { purpose: 'menuJobs', maxUses: 1 })];
  const calls = [];
  for (let count = 0; count < 3; count += 1) {
    const [customer, worker] = [await site.customer(), await site.bookableWorker()];
    const form = await site.bookingForm(item, { couponCode: code, workerId: worker.id });
    calls.push(() => customer.send('POST /api/bookings', form));
  }
  expect(outcomesOf(await race('coupon_uses', calls))).toEqual(['coupon.usedUp', 'coupon.usedUp', 'ok']);
});

test('two admins cannot both pay out one balance', async () => {
  const [customer, worker, admin] = [await site.customer(), await site.bookableWorker(), await site.admin()];
  const { code } = await makeCoupon(site, { purpose: 'menuJobs', amount: 50 });
  const job = await site.bookFromMenu(customer, await site.menuItem(), { couponCode: code, workerId: worker.id });
  await job.move(customer, 'complete');

  const pay = () => admin.send(`POST /api/admin/statements/${worker.id}/payouts`, { amount: 50, method: 'cash' });
  expect(outcomesOf(await race('settlements', [pay, pay]))).toEqual(['ok', 'payout.tooMuch']);
});
