// Nothing of one booking leaks into the next, and what the customer has already said is not asked or lost.
import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, sheet, test } from '../support/index.ts';

const submit = (page) => sheet(page).locator('[type=submit]').click();

test('after a worker is suspended, the case keeps that job, and the next job takes over only what is missing', async ({
  device,
  scene,
}) => {
  const [customer, admin] = [await scene.customer(), await scene.logIn('admin@example.com')];
  const [first, next] = [await scene.worker(), await scene.worker({ displayName: 'أشرف سالم' })];
  const valve = await admin.call('POST /api/admin/products', {
    nameAr: 'جلبة نادرة',
    categoryId: 1,
    costPrice: 100,
    availableQuantity: 9,
  });
  const { id } = await scene.request(customer);
  const offer = (worker, price, quantity) =>
    worker.call(`POST /api/requests/${id}/offers`, {
      message: 'جاهز',
      price,
      materials: [{ productId: valve.id, quantity }],
    });

  const { orderId } = await customer.call(`POST /api/offers/${(await offer(first, 320, 1)).id}/accept`, {
    price: 320,
    paymentMethod: 'cash',
    materialProductIds: [valve.id],
    orderPaymentMethod: 'creditCard',
  });
  await customer.call(`POST /api/requests/${id}/payments`, { amount: 75 });
  await customer.call(`POST /api/requests/${id}/report`, { reason: 'خد العربون وما جاش' });
  const problem = (await admin.call('GET /api/admin/cases')).items.at(-1);
  await admin.call(`POST /api/admin/people/${first.userId}/suspend`, { reason: 'شكاوى' });
  await expect.poll(async () => (await customer.call(`GET /api/requests/${id}`)).status).toBe('pending');
  await offer(next, 450, 4);

  async function openSheetWithNewAddress(page) {
    await page.getByRole('button', { name: /اقبل العرض|Accept offer/ }).click();
    await sheet(page)
      .getByLabel(/العنوان بالتفصيل|Street address/)
      .fill('12 شارع التلفزيون');
  }
  await checkScreens(device, customer, {
    'accept-again': [
      `/Offers/${id}`,
      async (page) => {
        await openSheetWithNewAddress(page);
        await submit(page);
        await expect(sheet(page).locator('[data-fault]')).toBeVisible();
      },
    ],
  });

  await test.step('the customer orders the 3 that are missing, and sends the first order to the new address', async () => {
    const page = await device({ as: customer });
    await page.goto(`/Offers/${id}`);
    await page.getByRole('listitem').locator('summary').click();
    await expect(page.getByRole('checkbox', { name: /3 × 100.+طلبت 1 من 4/ })).toBeChecked();
    await openSheetWithNewAddress(page);
    await submit(page);
    await expect(sheet(page).getByRole('radio', { name: /عنوانها القديم.*5 شارع المعبد/ })).toBeInViewport();
    await field(page, 'على عنوان الحجز ده').check();
    await expect(sheet(page)).toContainText(/طلبتها قبل كده\s*160.+الإجمالي بالخامات\s*970/);
    await submit(page);

    // The earlier order is still unpaid, but its card page does not open.
    await expect(link(page, 'ادفع 160 جنيه')).toBeVisible();
    await expect(sheet(page)).toBeHidden();
    await expect(page).toHaveURL(`/Offers/${id}`);
    expect((await customer.call('GET /api/orders')).items).toMatchObject([
      { shippingAddress: '12 شارع التلفزيون', products: [{ quantity: 3 }] },
      { shippingAddress: '12 شارع التلفزيون', products: [{ quantity: 1 }], id: orderId, hold: null },
    ]);
  });

  await test.step('the case shows the first worker, with that bill and its unconfirmed deposit', async () => {
    const page = await device({ as: admin });
    await page.goto(`/admin/cases/${problem.id}`);
    const main = page.getByRole('main');
    await expect(main).toContainText(/5 شارع المعبد.+المصنعية\s*320.+عربون.+75.+سعيد علي/);
    await expect(main).not.toContainText(/أشرف|450|التلفزيون/);
    await checkScreens(device, admin, { 'admin-old-case': `/admin/cases/${problem.id}` });
  });
});

test("the directory's filters and a direct request's payment method carry over, but not a street in another governorate", async ({
  device,
  scene,
}) => {
  const [customer, worker] = [await scene.customer({ city: 'Sohag' }), await scene.worker({ city: 'Qena' })];
  await customer.call('PUT /api/Account/profile', { address: '7 شارع سوهاج' });
  const trades = await customer.call('GET /api/Service/all');
  const serviceIds = trades.filter(({ slug }) => ['plumber', 'electrician'].includes(slug)).map(({ id }) => id);
  await worker.call('PUT /api/Account/work', { experience: 5, serviceIds, cities: ['Qena'] });
  const page = await device({ as: customer });
  const address = field(page, 'العنوان بالتفصيل');

  await test.step('a plumber who is picked from the electricians of Qena gets an electrical request in Qena', async () => {
    await page.goto('/services?service=electrician&city=EG-KN');
    await link(page, 'سعيد علي').click();
    await page.getByRole('link', { name: /اطلب سعيد/ }).click();
    await expect(page.getByRole('radio', { name: /كهربائي/ })).toBeChecked();
    await expect(address).toHaveValue('');

    await expect(page.getByRole('radio', { name: '7 شارع سوهاج' })).not.toBeChecked();
    await button(page, 'مكاني مش في القايمة').click();
    await expect(field(page, 'المحافظة')).toHaveValue('EG-KN');
  });

  async function openOffer(more) {
    const { id } = await scene.request(customer, { city: 'Qena', ...more });
    await worker.call(`POST /api/requests/${id}/offers`, { message: 'جاهز', price: 350 });
    await page.goto(`/Offers/${id}`);
    await button(page, 'اقبل العرض').click();
    return id;
  }

  await test.step('the sheet asks for a street in Qena, and keeps it in view beside the button', async () => {
    await openOffer({ address: undefined });
    await expect(address).toHaveValue('');
    await address.fill('3 شارع المحطة');
    await field(page, 'السعر').scrollIntoViewIfNeeded();
    await expect(sheet(page).getByText(/3 شارع المحطة.+قنا/)).toBeInViewport();
  });

  await test.step('a counter-offer on a direct request by transfer is booked by transfer', async () => {
    const id = await openOffer({ workerId: worker.userId, paymentMethod: 'bankTransfer' });
    await submit(page);
    await expect(sheet(page)).toBeHidden();
    expect(await customer.call(`GET /api/requests/${id}`)).toMatchObject({ price: 350, paymentMethod: 'bankTransfer' });
  });
});
