// Staff find a worker for a request, from its page in the console.
import { MINUTE } from '../../src/contract/rules/cairo-time.ts';
import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, sheet, test } from '../support/index.ts';

/** Far from the demo's workers. The worker goes only to the other bank of the river. */
async function luxor(scene) {
  const [customer, clerk] = [await scene.customer(), await scene.staff('support')];
  const districtOf = async (name) => (await customer.call(`GET /api/districts?q=${name}&city=Luxor`))[0].id;
  const worker = await scene.worker({ displayName: 'جمال حمدان', phone: '01112223334' });
  await worker.call('PUT /api/Account/reach', { districtId: await districtOf('القرنة'), radiusKm: 1 });
  return { customer, clerk, worker, districtId: await districtOf('الكرنك') };
}

const rowOf = (page, name) => page.getByRole('listitem').filter({ has: page.getByRole('link', { name }) });

test('nobody takes an urgent call; the clerk sees why and assigns a worker, who says yes in one tap', async ({
  site,
  scene,
  device,
}) => {
  const { customer, clerk, worker, districtId } = await luxor(scene);
  const called = await scene.worker();
  await called.call('PUT /api/Account/available', { isAvailableNow: true });
  const call = {
    serviceId: 1,
    districtId,
    address: '5 شارع المعبد',
    description: 'ماسورة ضاربة',
    paymentMethod: 'cash',
  };
  const { id } = await customer.call('POST /api/requests/urgent', call);
  await called.call(`POST /api/requests/${id}/decline`, {});
  await site.pass(6 * MINUTE);

  const desk = await device({ as: clerk, width: 1280 });
  await desk.goto('/admin/notifications');
  await desk
    .getByRole('link', { name: /لم يقبله أحد/ })
    .first()
    .click();
  await expect(desk).toHaveURL(`/admin/requests/${id}`);
  await expect(desk.getByText(/اعتذر كل من وصلهم الطلب.*جمال حمدان.*العنوان خارج نطاقه/)).toBeVisible();
  await expect(rowOf(desk, 'جمال حمدان').getByRole('link', { name: /اتصال/ })).toHaveAttribute(
    'href',
    'tel:+201112223334',
  );

  await button(desk, 'إسناد إلى جمال حمدان').click();
  await button(desk, 'إسناد وانتظار الموافقة').click();
  await expect(desk.getByText('ننتظر رد جمال حمدان')).toBeVisible();

  const home = await device({ as: customer });
  await home.goto(`/Offers/${id}`);
  await expect(home.getByText('الإدارة طلبت من جمال حمدان ياخد الشغلانة')).toBeVisible();

  const phone = await device({ as: worker });
  await phone.goto('/');
  await expect(phone.getByText('الإدارة اختارتك', { exact: true })).toBeVisible();
  await phone.getByRole('button', { name: /جاي/ }).click();
  await expect(phone).toHaveURL(`/Offers/${id}`);
  await expect(phone.getByText('5 شارع المعبد')).toBeVisible();
  await expect(home.getByText('الصنايعي في الطريق').first()).toBeVisible();
  await expect(home.getByText(/سجّلها .* من الإدارة/)).toBeVisible();
});

test('a clerk widens a request, books it by phone, moves it and reassigns it, and a stale screen is refused', async ({
  site,
  scene,
  device,
}) => {
  const { customer, clerk, worker, districtId } = await luxor(scene);
  const { id } = await scene.request(customer, { districtId, address: undefined });
  const desk = await device({ as: clerk, width: 1280, lang: 'en' });
  await desk.goto(`/Offers/${id}`);
  await expect(desk).toHaveURL(`/admin/requests/${id}`);

  await button(desk, 'Widen').click();
  await button(desk, 'Tell them').click();
  await expect(rowOf(desk, 'جمال حمدان')).toContainText('Told');

  await button(desk, 'Assign').click();
  await field(desk, "The customer's street address").fill('7 شارع التلفزيون');
  await desk.getByRole('checkbox', { name: 'The worker agreed by phone' }).check();
  await button(desk, 'Book now').click();
  await expect(rowOf(desk, 'جمال حمدان').first()).toContainText('Booked');

  const [other, owner] = [await scene.worker(), await scene.staff('owner')];
  await button(desk, 'Move').click();
  await field(desk, 'The time that the customer agreed to').fill(`${site.dayIn(3)}T15:30`);
  await desk.getByRole('checkbox', { name: 'The worker agreed by phone' }).check();
  await button(desk, 'Move it now').click();
  await expect(desk.getByText('The date was moved')).toBeVisible();
  expect(await worker.call(`GET /api/requests/${id}`)).toMatchObject({
    startsAt: site.timeIn(3, '15:30'),
    address: '7 شارع التلفزيون',
  });

  await button(desk, 'Reassign').click();
  await expect(sheet(desk).getByRole('radio', { checked: true })).toBeVisible();
  const path = `/api/admin/requests/${id}`;
  const { version } = await owner.call(`GET ${path}/dispatch`);
  await owner.call(`POST ${path}/reassign`, { workerId: other.userId, version });
  await button(desk, 'Assign, and wait for the yes').click();
  await expect(desk.getByText(/acted on this request before you/)).toBeVisible();
  await expect(desk.getByText('Waiting for سعيد علي')).toBeVisible();

  const phone = await device({ as: other, lang: 'en' });
  await phone.goto('/');
  await expect(link(phone, 'See it and answer')).toBeInViewport();
  await link(phone, 'See it and answer').click();
  await expect(phone.getByText("You get the customer's number once you agree")).toBeVisible();
  await button(phone, 'Agree at 300 EGP').click();
  await expect(phone.getByText('7 شارع التلفزيون')).toBeVisible();
  expect((await customer.call(`GET /api/requests/${id}`)).workerId).toBe(other.userId);
});

test('the screens of dispatch', async ({ scene, device }) => {
  const { customer, clerk, worker, districtId } = await luxor(scene);
  const stuck = await scene.request(customer, { districtId, address: undefined, minRating: 5 });
  const assigned = await scene.request(customer, { districtId });
  await clerk.call(`POST /api/admin/requests/${assigned.id}/assign`, { workerId: worker.userId });
  const booked = await scene.book(customer, await scene.worker({ city: 'Qena' }), { city: 'Qena', area: 'قنا' });

  const opens = (name) => async (page) => {
    await button(page, name).click();
    await expect(sheet(page).getByRole('checkbox').first()).toBeVisible();
  };
  await checkScreens(device, clerk, {
    'admin-request': `/admin/requests/${stuck.id}`,
    'admin-request-assigned': `/admin/requests/${assigned.id}`,
    'admin-request-booked': `/admin/requests/${booked.id}`,
    'admin-assign': [`/admin/requests/${stuck.id}`, opens('Assign')],
    'admin-widen': [`/admin/requests/${stuck.id}`, opens('Widen')],
    'admin-move-visit': [`/admin/requests/${booked.id}`, opens('Move')],
  });
  await checkScreens(device, worker, { 'worker-assigned': `/Offers/${assigned.id}`, 'worker-home-assigned': '/' });
});
