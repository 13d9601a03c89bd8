import { checkScreens } from '../support/check-screens.ts';
import { countEffort } from '../support/effort.ts';
import { button, expect, field, link, loseNextAnswer, sheet, test } from '../support/index.ts';
import { passToMonday } from '../support/pass-to-monday.ts';
import { addSpeech } from '../support/speech.ts';

const here = { city: 'Suez', serviceName: 'Painter' };

/** Their walls are 107 m², and their ceilings 49. */
const rooms = [
  { kind: 'living', length: 7, width: 5, height: 3, doors: 2, windows: 2 },
  { kind: 'bedroom', length: 4, width: 3.5, height: 3, doors: 1, windows: 1 },
];

/** It is a Monday, so day 4 is a Friday, and the wished-for start, day 7, is a Monday too. */
async function setUp({ site, scene }) {
  await passToMonday(site);
  const [customer, worker] = [await scene.customer({ city: 'Suez' }), await scene.worker(here)];
  const stage = (title, amount, from, to) => ({ title, amount, from: site.dayIn(from), to: site.dayIn(to) });
  const quote = {
    items: [{ title: 'Paint walls', quantity: 107, unit: 'm²', unitPrice: 40 }],
    stages: [stage('Base coat', 3000, 7, 8), stage('Top coats', 1280, 9, 10)],
  };
  const inspection = { isInspection: true, price: 150, serviceDate: site.dayIn(1), preferredTime: '10:00' };

  async function post(more = {}) {
    const wanted = { isProject: true, price: undefined, rooms, description: 'دهان الشقة', serviceDate: site.dayIn(7) };
    const { id } = await scene.request(customer, { ...here, ...wanted, ...more });
    const offer = (terms, by = worker) => by.call(`POST /api/requests/${id}/offers`, terms);
    const book = async (terms, by = worker) => {
      const made = await offer(terms, by);
      return customer.call(`POST /api/offers/${made.id}/accept`, { price: made.price, paymentMethod: 'cash' });
    };
    const ownOffer = async () => (await worker.call(`GET /api/requests/${id}/offers`)).at(-1);
    return { id, page: `/Offers/${id}`, form: `/Offers/${id}/quote`, offer, book, ownOffer };
  }
  return { customer, worker, post, stage, quote, inspection };
}

const lines = (page) => page.getByRole('list', { name: /^(Lines|البنود)$/ }).getByRole('listitem');
const stages = (page) => page.getByRole('list', { name: /^(Stages|المراحل)$/ }).getByRole('listitem');
const submit = (within) => within.locator('[type=submit]');
const sendButton = (page) => submit(page.getByRole('main'));
const card = (page, hasText) => page.getByRole('listitem').filter({ hasText });

/** Enters an amount on the open sheet's keypad, and confirms it. */
async function keyIn(page, amount) {
  const keypad = sheet(page).getByRole('group', { name: /لوحة الأرقام|Keypad/ });
  for (const digit of String(amount).split('')) await button(keypad, digit).click();
  await submit(sheet(page)).click();
  await expect(sheet(page)).toBeHidden();
}

async function addLine(page, title, price) {
  await field(page, title).click();
  await keyIn(page, price);
}

async function changePrice(page, price) {
  await lines(page).first().getByRole('button').first().click();
  await keyIn(page, price);
}

async function send(page) {
  await sendButton(page).click();
  await expect(page.getByText(/Your quote is sent|مقايستك اتبعتت/)).toBeVisible();
}

test('a painter quotes four stages with paint by taps alone, and the next quote takes five', async ({
  device,
  scene,
  site,
}) => {
  const { worker, post, stage } = await setUp({ site, scene });
  const first = await post();
  const page = await device({ as: worker });
  const effort = await countEffort(page);

  await test.step('from nothing', async () => {
    await page.goto('/');
    await link(page, 'اكتب مقايسة').click();
    await addLine(page, 'سيلر ومعجون', 35);
    await addLine(page, 'دهان الحيطان', 40);
    await addLine(page, 'دهان الأسقف', 45);
    await expect(sendButton(page)).toContainText('11,945 جنيه');
    await expect(sendButton(page)).toBeInViewport();
    await button(page, 'احسب خامات المشروع كله').click();
    await sheet(page)
      .getByRole('radio', { name: /تركواز فاتح، بستلة/ })
      .check();
    await expect(sheet(page).getByRole('list', { name: 'اللي هتحتاجه' })).toContainText('تركواز فاتح، بستلة');
    await expect(sheet(page)).toContainText('155.8 متر مربع، حوالي 34.63 لتر');
    await sheet(page).locator('[aria-busy=false]', { hasText: 'ضيف للخامات' }).click();
    await field(page, 'نقل العفش').check();
    await field(page, '365 يوم').check();
    await send(page);

    expect(effort).toEqual({ taps: 19, typed: [] });
    expect(await first.ownOffer()).toMatchObject({
      price: 11_945,
      items: [156, 107, 49].map((quantity) => ({ quantity, unit: 'م²' })),
      stages: [
        stage('تقشير ومعجون', 3584, 7, 8),
        stage('صنفرة وبطانة', 3584, 9, 10),
        stage('وش التشطيب', 3584, 12, 13),
        stage('تلقيط وتسليم', 1193, 14, 14),
      ],
      materials: [2, 1, 2].map((quantity) => ({ quantity, note: 'تركواز فاتح' })),
      exclusions: ['نقل العفش'],
      warrantyDays: 365,
    });
  });

  await test.step('from the last quote, for a flat with only an area', async () => {
    const second = await post({ rooms: [], floorArea: 120, serviceDate: site.dayIn(21) });
    await page.goto('/');
    effort.taps = 0;
    await link(page, 'اكتب مقايسة').click();
    await button(page, 'ابدأ من آخر مقايسة').click();
    await expect(lines(page).first()).toContainText(/360 م² × 35 جنيه\s*بالتقريب/);
    await button(page, 'احسب خامات المشروع كله').click();
    await expect(sheet(page)).toContainText('360 متر مربع، حوالي 80 لتر');
    await sheet(page).locator('[aria-busy=false]', { hasText: 'ضيف للخامات' }).click();
    await send(page);

    expect(effort).toEqual({ taps: 5, typed: [] });
    expect(await second.ownOffer()).toMatchObject({
      price: 27_600,
      items: [360, 240, 120].map((quantity) => ({ quantity })),
      stages: [{ from: site.dayIn(21) }, {}, {}, { title: 'تلقيط وتسليم', to: site.dayIn(28) }],
      materials: expect.arrayContaining([expect.objectContaining({ quantity: 5, note: 'تركواز فاتح' })]),
      exclusions: ['نقل العفش'],
      warrantyDays: 365,
    });
  });
});

test('paint is worked out for some of the rooms, in a shade that is mixed to order', async ({
  device,
  scene,
  site,
}) => {
  const { worker, post, quote } = await setUp({ site, scene });
  const project = await post();
  await project.offer(quote);
  const page = await device({ as: worker, lang: 'en' });
  await page.goto(project.form);
  await button(page, 'Work out the whole project').click();
  await sheet(page)
    .getByRole('radio', { name: /tinted to order, 3 L/i })
    .check();
  await expect(sheet(page).getByRole('button', { name: 'Add to the materials' })).toBeDisabled();
  await field(sheet(page), 'Ivory').check();
  for (const name of ['Living room', 'Bedroom']) await field(sheet(page), name).uncheck();
  await expect(sheet(page).getByRole('alert')).toHaveText('Choose one room at least.');
  await field(sheet(page), 'Bedroom').check();
  await field(sheet(page), 'Ceiling too').uncheck();
  await expect(sheet(page)).toContainText('41.6 m², about 9.25 L');
  await sheet(page).getByRole('button', { name: 'Add to the materials' }).click();
  await send(page);
  expect((await project.ownOffer()).materials).toMatchObject([3, 1].map((quantity) => ({ quantity, note: 'Ivory' })));
});

test('a builder starts from the floors, and works their tiles out', async ({ device, scene, site }) => {
  const { post } = await setUp({ site, scene });
  const builder = await scene.worker({ ...here, serviceName: 'Builder' });
  const project = await post({ serviceName: 'Builder' });
  const page = await device({ as: builder, lang: 'en' });
  await page.goto(project.form);
  await addLine(page, 'Tile floors', 90);
  await button(page, 'Work out the whole project').click();
  await expect(sheet(page)).toContainText('49 m², or 53.9 with waste');
  await sheet(page).locator('[aria-busy=false]', { hasText: 'Add to the materials' }).click();
  await field(page, 'Something else that is not included').fill('The balcony');
  await field(page, 'Something else that is not included').press('Enter');
  await send(page);
  expect(await builder.call(`GET /api/requests/${project.id}/offers`)).toMatchObject([
    { price: 4410, materials: [{ quantity: 54.72 }], exclusions: ['The balcony'] },
  ]);
});

test('a project shows and reads aloud as one, and says why it cannot be inspected', async ({ device, scene, site }) => {
  const { worker, post, inspection } = await setUp({ site, scene });
  await post({ description: 'Two rooms', floorArea: 60 });
  const full = await post({ description: 'With a budget', price: 9000 });
  await full.offer(inspection);
  for (let count = 0; count < 3; count += 1) await full.book(inspection, await scene.worker(here));
  const page = await device({ as: worker, lang: 'en' });
  const speech = await addSpeech(page);
  await page.goto('/');

  const open = card(page, 'Two rooms');
  await expect(open).toContainText(/60 m², 2 rooms.*Wished-for start: .*Project/);
  await expect(open).not.toContainText('EGP');
  await speech.installVoices('en-GB');
  await button(open, 'Listen').click();
  await expect.poll(async () => JSON.stringify(await speech.heard())).toMatch(/Project.*60.*2 rooms.*Wished-for start/);
  expect(JSON.stringify(await speech.heard())).not.toMatch(/EGP|pounds/);
  await button(open, 'Hide').click();
  await button(sheet(page), 'Hide the project').click();
  await expect(open).toBeHidden();

  await page.getByRole('button', { name: /Pending/ }).click();
  await expect(card(page, 'With a budget')).toContainText(/9,000 EGP.*All its inspections are booked/);
  await link(page, 'With a budget').click();
  await expect(page.getByText('Your offer to inspect was not taken: 150 EGP')).toBeVisible();
  await expect(link(page, 'Write a quote')).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Offer to inspect|Change)$/ })).toHaveCount(0);
});

test('an inspection leads to a quote that deducts its fee, which the next quote does not', async ({
  device,
  scene,
  site,
}) => {
  const { customer, worker, post } = await setUp({ site, scene });
  const project = await post();
  const fee = (await site.call('GET /api/Service/all')).find(({ slug }) => slug === 'painter').inspectionFee;
  const page = await device({ as: worker, lang: 'en' });
  await page.goto(project.page);
  await button(page, 'Offer to inspect').click();
  await sheet(page)
    .getByRole('radio', { name: /Morning/ })
    .check();
  await submit(sheet(page)).click();
  await expect(page.getByText(`Your offer to inspect awaits an answer: ${fee} EGP`)).toBeVisible();
  const offer = await project.ownOffer();
  expect(offer).toMatchObject({ isInspection: true, startsAt: new Date(site.timeIn(1, '10:00')).toISOString() });

  await customer.call(`POST /api/offers/${offer.id}/accept`, { price: fee, paymentMethod: 'cash' });
  await link(page, 'Open the inspection').click();
  await expect(link(page, 'Open the project')).toBeVisible();
  await link(page, 'Write a quote').click();
  await expect(sendButton(page)).toBeVisible();
  await expect(page.getByText('Deduct the inspection fee')).toHaveCount(0);
  await site.passTo(site.timeIn(1, '11:00'));
  await page.reload();
  await field(page, `Deduct the inspection fee (${fee} EGP)`).check();
  await sendButton(page).click();
  await expect(page.getByRole('alert')).toHaveText('Choose one line at least');
  await addLine(page, 'Paint walls', 40);
  await send(page);
  await expect(link(page, 'Change the quote')).toBeVisible();
  expect(await project.ownOffer()).toMatchObject({ price: 4280 - fee, items: [{ total: 4280 }, { total: -fee }] });

  await customer.call(`POST /api/requests/${project.id}/cancel`, { reason: 'ظروفي اتغيّرت' });
  await page.goto(project.form);
  await expect(page.getByText('This request is not open for a quote')).toBeVisible();
  await page.goto((await post()).form);
  await button(page, 'Start from my last quote').click();
  await expect(lines(page)).toHaveText([/Paint walls/]);
});

test('stages go around booked work, add up to the piastre, and are kept in a draft', async ({
  device,
  scene,
  site,
}) => {
  const { worker, post, stage, quote } = await setUp({ site, scene });
  await (await post()).book({ ...quote, stages: [stage('All of it', 4280, 7, 8)] });
  const project = await post();
  const page = await device({ as: worker, lang: 'en' });
  await page.goto(project.form);
  await expect(page.getByText(/You have work booked: .+, .+/)).toBeVisible();
  await expect(page.getByLabel('First day of work')).toHaveValue(site.dayIn(9));

  await test.step('a ready line takes its last price, and an own line is typed', async () => {
    await field(page, 'Paint walls').check();
    await button(page, 'Another line').click();
    await submit(sheet(page)).click();
    await expect(sheet(page).getByRole('alert')).toHaveText([/Say what the work is/, /Enter a price/]);
    await field(sheet(page), 'The work').fill('Cornice');
    await field(sheet(page), 'm').check();
    await sheet(page).getByRole('textbox', { name: 'Quantity' }).fill('12.5');
    await field(sheet(page), 'Price per m').fill('20.25');
    await submit(sheet(page)).click();
    await expect(sendButton(page)).toContainText('4,533.13 EGP');
    await expect(stages(page)).toHaveText([/1,360 EGP/, /1,360 EGP/, /1,360 EGP/, /453\.13 EGP/]);
  });

  await test.step('an amount, a title and the days are changed', async () => {
    await stages(page).nth(1).getByRole('button').first().click();
    await field(sheet(page), "The stage's amount").fill('5000');
    await submit(sheet(page)).click();
    await expect(sheet(page).getByRole('alert')).toContainText('leaves some of the 4,533.13 EGP');
    await field(sheet(page), 'The bedrooms').check();
    await keyIn(page, 2000);
    await stages(page).nth(2).getByRole('button').first().click();
    await button(sheet(page), 'Remove the stage').click();
    await button(stages(page).first(), 'More').click();
    await button(page, 'Start a day later').click();
  });

  await test.step('all of it outlasts a reload, and the amounts follow the lines', async () => {
    await page.reload();
    await button(page, 'Remove Cornice').click();
    await send(page);
    expect((await project.ownOffer()).stages).toEqual([
      stage('Scraping and putty', 1593, 10, 13),
      stage('The bedrooms', 2343, 14, 15),
      stage('Touch-ups and handover', 344, 16, 16),
    ]);
  });
});

test('a quote is renewed when its days have gone, its project has changed, or it was rejected', async ({
  device,
  scene,
  site,
}) => {
  const { customer, worker, post, stage, quote } = await setUp({ site, scene });
  const project = await post();
  await project.offer(quote);
  await (await post()).book({ ...quote, stages: [stage('All of it', 4280, 9, 9)] });
  const page = await device({ as: worker, lang: 'en' });

  await test.step('other days', async () => {
    await page.goto(project.page);
    await expect(page.getByText("Your quote's days have passed, or are taken")).toBeVisible();
    await link(page, 'Choose new days').click();
    await expect(stages(page).nth(1).getByRole('alert')).toContainText('You have work booked on');
    await button(page, 'Move to the first free days').click();
    await send(page);
    await expect(page.getByText('Your quote awaits an answer: 4,280 EGP')).toBeVisible();
    expect((await project.ownOffer()).stages).toEqual([quote.stages[0], stage('Top coats', 1280, 10, 12)]);
  });

  await test.step('other rooms', async () => {
    await customer.call(`PATCH /api/requests/${project.id}`, { rooms: [rooms[1]] });
    await link(page, 'Renew the quote').click();
    await button(page, 'Update quantities').click();
    await sendButton(page).click();
    await expect(page.getByText('Your quote awaits an answer: 1,680 EGP')).toBeVisible();
  });

  await test.step('another price, which the server refuses beside the stage that is too far off', async () => {
    await customer.call(`POST /api/offers/${(await project.ownOffer()).id}/reject`);
    await page.reload();
    await link(page, 'Write a quote').click();
    await changePrice(page, 30);
    await page.getByLabel('First day of work').fill(site.dayIn(364));
    await sendButton(page).click();
    await expect(stages(page).nth(1).getByRole('alert')).toHaveText('A stage must end within a year');
    await page.getByLabel('First day of work').fill(site.dayIn(14));
    await sendButton(page).click();
    await expect(page.getByText('Your quote awaits an answer: 1,260 EGP')).toBeVisible();
  });
});

test('no draft overwrites a newer quote unseen, and a lost answer leaves none', async ({ device, scene, site }) => {
  const { customer, worker, post, quote } = await setUp({ site, scene });
  const project = await post();
  const page = await device({ as: worker, lang: 'en' });
  const price = async () => (await project.ownOffer()).price;
  await page.goto(project.form);
  await addLine(page, 'Paint walls', 50);

  await test.step('a draft for an older project waits to be checked', async () => {
    await customer.call(`PATCH /api/requests/${project.id}`, { description: 'دهان الشقة والسلّم' });
    await page.reload();
    await button(page, 'I have checked').click();
  });

  await test.step('a first quote was sent from another device', async () => {
    await project.offer(quote);
    await sendButton(page).click();
    await expect(page.getByText('You have an unsaved draft')).toBeVisible();
    await expect(sendButton(page)).toContainText('4,280 EGP');
    expect(await price()).toBe(4280);
    await button(page, 'Restore').click();
  });

  await test.step('it was changed there again', async () => {
    await project.offer({
      items: [{ ...quote.items[0], unitPrice: 45 }],
      stages: [{ ...quote.stages[0], amount: 4815 }],
    });
    await sendButton(page).click();
    await expect(page.getByRole('alert').filter({ hasText: 'changed elsewhere while' })).toContainText('4,815 EGP');
    expect(await price()).toBe(4815);
    await button(page, 'Keep mine').click();
    await send(page);
    expect(await project.ownOffer()).toMatchObject({ price: 5350, stages: [{ amount: 5350 }] });
  });

  await test.step('an answer is lost', async () => {
    const next = await post();
    await page.goto(next.form);
    await button(page, 'Start from my last quote').click();
    await loseNextAnswer(page, `**/api/requests/${next.id}/offers`);
    await sendButton(page).click();
    await expect(page.getByText('This quote is with the customer')).toBeVisible();
    await expect(page.getByText('You have an unsaved draft')).toBeHidden();
    expect(await next.ownOffer()).toMatchObject({ price: 5350, version: 1 });
  });
});

test("the worker's screens of a project", async ({ device, scene, site }) => {
  const { worker, post, stage, quote, inspection } = await setUp({ site, scene });
  await (await post()).book({ ...quote, stages: [stage('دهان', 4280, 9, 9)] });
  const fresh = await post({ floorArea: 120, price: 15_000, description: 'دهان شقة 3 أوض وصالة' });
  const inspected = await post({ floorArea: 60 });
  const { inspections } = await inspected.book(inspection);
  const quoted = await post({ floorArea: 60 });
  await quoted.book({ ...inspection, preferredTime: '14:00' });
  await quoted.offer({
    items: [
      { title: 'سيلر ومعجون', quantity: 156, unit: 'م²', unitPrice: 35 },
      { title: 'دهان الحيطان', quantity: 120, unit: 'م²', unitPrice: 40 },
      { title: 'خصم رسوم المعاينة', quantity: 1, unitPrice: -150 },
    ],
    stages: [stage('تقشير ومعجون', 4000, 7, 8), stage('وش التشطيب', 4000, 10, 13), stage('تلقيط وتسليم', 2110, 14, 14)],
    exclusions: ['نقل العفش'],
    warrantyDays: 365,
  });
  const opening = (name) => async (page) => {
    await page.getByRole('button', { name }).first().click();
    await expect(submit(sheet(page)).or(sheet(page).getByText(/Add to the materials|ضيف للخامات/))).toBeVisible();
  };

  await checkScreens(device, worker, {
    'quoting-feed': ['/', (page) => expect(link(page, 'Write a quote').first()).toBeVisible()],
    'quoting-inspect': [fresh.page, opening('Offer to inspect')],
    'quoting-project': [quoted.page, (page) => expect(link(page, 'Open the inspection')).toBeVisible()],
    'quoting-inspection': [
      `/Offers/${inspections[0].requestId}`,
      (page) => expect(link(page, 'Write a quote')).toBeVisible(),
    ],
    'quoting-new': [fresh.form, (page) => expect(sendButton(page)).toBeVisible(), { reopens: true }],
    'quoting-written': [quoted.form, (page) => expect(sendButton(page)).toBeVisible()],
    'quoting-line': [quoted.form, opening(/^دهان الحيطان/)],
    'quoting-own-line': [quoted.form, opening('Another line')],
    'quoting-stage': [quoted.form, opening(/وش التشطيب/)],
    'quoting-paint': [
      fresh.form,
      async (page) => {
        await opening('Work out the whole project')(page);
        await sheet(page).getByText('The working').click();
        await expect(sheet(page)).toContainText('Bedroom: walls less openings');
      },
    ],
  });
});
