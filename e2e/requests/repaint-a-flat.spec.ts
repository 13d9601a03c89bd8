// A project from end to end, with the demo's three painters.
import { DAY } from '../../src/contract/rules/cairo-time.ts';
import { button, expect, field, link, photo, sheet, test } from '../support/index.ts';
import { passToMonday } from '../support/pass-to-monday.ts';

const submit = (within) => within.locator('[type=submit]');
const topSheet = (page) => sheet(page).last();

async function addLine(page, title, price) {
  await field(page, title).click();
  for (const digit of String(price).split(''))
    await button(sheet(page).getByRole('group', { name: 'Keypad' }), digit).click();
  await submit(sheet(page)).click();
  await expect(sheet(page)).toBeHidden();
}

test('a family has a flat inspected, quoted for and painted in four stages, and a year later the log says with what', async ({
  site,
  scene,
  device,
}) => {
  test.slow();
  await passToMonday(site);
  const family = await scene.customer({ city: 'Cairo', area: 'المعادي' });
  const [hany, ...rivals] = await Promise.all(
    ['hany', 'samir', 'walid'].map((name) => scene.logIn(`${name}@example.com`)),
  );
  const [page, painterPage] = [await device({ as: family, lang: 'en' }), await device({ as: hany, lang: 'en' })];
  const project = async () => {
    const { items } = await family.call('GET /api/requests');
    return family.call(`GET /api/requests/${items.find(({ isProject }) => isProject).id}`);
  };

  await test.step('the family asks for 120 m² to be painted, and looks through a painter’s photos', async () => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Have a big job?' }).click();
    await page.getByRole('radio', { name: 'Painter' }).check();
    await page.getByRole('checkbox', { name: 'Paint the flat' }).check();
    await page.getByLabel('Floor area').fill('120');
    for (const kind of ['Living room', 'Bedroom', 'Bedroom']) await button(page, `Add: ${kind}`).click();
    await expect(page.getByText('The measured rooms are 52 of the 120 m²')).toBeVisible();
    await button(page, 'Send the request').click();

    await page.getByRole('link', { name: 'See the workers and their work' }).click();
    const card = page.getByRole('listitem').filter({ hasText: 'هاني عبد الله' });
    await card.getByRole('link', { name: /Photo of work 1 .*from a job here/ }).click();
    await expect(sheet(page).getByRole('img').first()).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('region', { name: 'Your open project' })).toBeVisible();
    await button(page, 'Invite هاني to your project').click();
    await expect(page.getByText('هاني is invited')).toBeVisible();
  });
  const { id } = await project();
  const path = `/Offers/${id}`;
  const offer = (by, body) => by.call(`POST /api/requests/${id}/offers`, body);

  await test.step('three painters inspect it', async () => {
    await painterPage.goto(path);
    await button(painterPage, 'Offer to inspect').click();
    await submit(sheet(painterPage)).click();
    await expect(painterPage.getByText('Your offer to inspect awaits an answer')).toBeVisible();
    for (const [index, rival] of rivals.entries())
      await offer(rival, {
        isInspection: true,
        price: 100,
        serviceDate: site.dayIn(1),
        preferredTime: `1${7 + index}:00`,
      });

    await page.goto(path);
    const offers = page.getByRole('list', { name: 'Offers to inspect' }).locator('> li');
    await expect(offers.first().getByRole('link', { name: /Photo of work 1/ })).toBeVisible();
    for (const left of [2, 1, 0]) {
      await button(offers.first(), 'Book inspection').click();
      if (left === 2) await field(sheet(page), 'Street address').fill('12 شارع 9');
      await button(page, 'Confirm the inspection').click();
      await expect(offers).toHaveCount(left);
    }
    await site.pass(2 * DAY);
    for (const { requestId } of (await project()).inspections)
      await family.call(`POST /api/requests/${requestId}/complete`);
  });

  await test.step('each sends a quote, and one has its paint worked out from the rooms', async () => {
    await painterPage.goto(`${path}/quote`);
    await button(painterPage, /Start from .*last quote/).click();
    await painterPage.getByRole('checkbox', { name: /Deduct the inspection fee/ }).check();
    await addLine(painterPage, 'Paint doors', 300);
    await button(painterPage, 'Use quantities for the whole 120 m²').click();
    await expect(painterPage.getByRole('list', { name: 'Lines' })).toContainText('240 م²');
    await button(painterPage, 'Work out the whole project').click();
    await sheet(painterPage)
      .getByRole('radio', { name: /turquoise.*pail/i })
      .check();
    await sheet(painterPage).locator('[aria-busy=false]', { hasText: 'Add to' }).click();
    await submit(painterPage.getByRole('main')).click();
    await expect(painterPage.getByText('Your quote is sent')).toBeVisible();

    for (const [index, rival] of rivals.entries()) {
      const items = [{ title: 'دهان الحيطان', quantity: 140, unit: 'م²', unitPrice: 60 + index }];
      await offer(rival, {
        items,
        stages: [{ title: 'الدهان', amount: 140 * (60 + index), from: site.dayIn(5), to: site.dayIn(12) }],
      });
    }
  });

  await test.step('the family compares them side by side, and accepts one with its paint', async () => {
    await page.goto(path);
    const heads = page.getByRole('table', { name: /side by side/ }).locator('thead th');
    await expect(heads).toHaveCount(3);
    await button(page, "Open هاني عبد الله's quote").click();
    await button(page, 'Accept quote').click();
    await topSheet(page)
      .getByRole('combobox', { name: /Which floor/ })
      .selectOption('Ground floor');
    await submit(topSheet(page)).click();
    await expect(page.getByRole('list', { name: 'Stages' }).getByRole('listitem')).toHaveCount(4);
  });
  const { stages, bill, price } = await project();
  const [paint] = bill.orders[0].products;
  const admin = await scene.staff('owner');
  for (const step of ['ship', 'deliver']) await admin.call(`POST /api/admin/orders/${bill.orders[0].id}/${step}`, {});

  await test.step('each stage is delivered with a photo, accepted and paid', async () => {
    await hany.call(`POST /api/requests/${id}/arrived`, {});
    for (const { title, to, amount } of stages) {
      await site.passTo(`${to}T14:00:00Z`);
      await painterPage.goto(path);
      await button(painterPage, `Deliver ${title}`).click();
      await sheet(painterPage)
        .getByLabel('Take a photo')
        .setInputFiles(await photo('#a9d6d3', { width: 640, height: 400 }));
      await button(painterPage, 'Deliver the stage').click();
      await expect(sheet(painterPage)).toBeHidden();

      await page.goto(path);
      await button(page, 'Accept').click();
      await button(page, 'Yes, I accept it').click();
      await expect(page.getByRole('region', { name: "The project's money" })).toContainText('is due now');
      await button(page, 'Record that I paid').last().click();
      await expect(field(sheet(page), 'Amount')).toHaveValue(String(amount));
      await submit(sheet(page)).click();
      await button(painterPage, 'Yes').click();
      await expect(
        page.getByRole('list', { name: 'Stages' }).getByRole('listitem').filter({ hasText: title }),
      ).toContainText('Paid');
    }
  });

  await test.step('the receipt adds up', async () => {
    await link(page, 'Receipt').click();
    const receipt = page.getByRole('article');
    const poundsIn = async (cells) =>
      (await cells.allInnerTexts()).map((text) => Number(text.replace('−', '-').replace(/[^\d.-]/g, '')));
    const sumOf = async (cells) => (await poundsIn(cells)).reduce((sum, amount) => sum + amount, 0);
    const amountOf = (label) => sumOf(receipt.locator('dl > div').filter({ hasText: label }).locator('dd'));
    await expect(receipt).toContainText(/Remaining\s*0 EGP/);

    for (const part of [receipt.locator('tbody td'), receipt.locator('section dd')])
      expect(await sumOf(part)).toBeCloseTo(price);
    for (const label of ['Agreed with the worker', /^Paid/]) expect(await amountOf(label)).toBeCloseTo(price);
    expect(await amountOf(/with materials/i)).toBeCloseTo(price + bill.orders[0].cost);
  });

  await test.step('a year later, the log says which paint was used and who did the work', async () => {
    await site.pass(370 * DAY);
    await (await scene.staff('owner')).call(`PUT /api/admin/products/${paint.productId}`, { isListed: false });
    const later = await device({ as: await scene.logIn(family.email), lang: 'en' });
    await later.goto('/home-log');
    await later.getByRole('link', { name: '12 شارع 9' }).click();
    const entry = later.getByRole('listitem').filter({ hasText: paint.note }).first();
    await expect(entry).toContainText(/Paint the flat.*هاني عبد الله.*turquoise/is);
  });
});
