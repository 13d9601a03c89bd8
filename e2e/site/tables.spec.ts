import { button, expect, field, link, loseNextAnswer, pickDistrict, sheet, tableRow, test } from '../support/index.ts';

test('a clerk narrows and sorts the people, opens one, and comes back to the same table', async ({ device, scene }) => {
  const page = await device({ as: await scene.logIn('admin@example.com'), lang: 'en', width: 1280 });
  const names = page.getByRole('rowheader');
  await page.goto('/admin/people');

  await field(page, 'Trade').selectOption({ label: 'Plumber' });
  await expect(tableRow(page, 'Customer')).toHaveCount(0);
  await expect(tableRow(page, 'طارق عادل')).toContainText(/01\d \d{4} \d{4}.*Plumber/);

  await button(page, 'Name').click();
  await expect(page).toHaveURL(/serviceId=1&sort=name&order=asc$/);
  // The URL changes before the page does.
  await expect(page.getByRole('columnheader', { name: 'Name' })).toHaveAttribute('aria-sort', 'ascending');
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  const ascending = await names.allTextContents();
  await button(page, 'Name').click();
  await expect(names).toHaveText(ascending.toReversed());

  await tableRow(page, 'طارق عادل').click();
  await expect(page.getByRole('heading', { name: 'طارق عادل' })).toBeVisible();
  await page.reload();
  await link(page, 'Back to the table').click();
  await expect(page).toHaveURL('/admin/people?serviceId=1&sort=name&order=desc');
  await expect(names).toHaveText(ascending.toReversed());

  await pickDistrict(page, 'District', 'Siwa');
  await expect(page.getByText('Nothing here')).toBeVisible();
  await button(page, 'Clear the filters').click();
  await expect(tableRow(page, 'Customer').first()).toBeVisible();

  await field(page, 'To').fill('2026-01-01');
  await field(page, 'Joined: from').fill('2026-02-01');
  await expect(page.getByText('The last day is before the first')).toBeVisible();
});

test("a note on a job outlasts a reload and a lost answer, and shows on the job's case", async ({ device, scene }) => {
  const customer = await scene.customer();
  const job = await scene.book(customer, await scene.worker());
  await job.move(customer, 'report', { reason: 'ما جاش' });
  const page = await device({ as: await scene.logIn('admin@example.com'), lang: 'en' });
  const text = '<b>Call</b> after 5';
  const notes = page.getByRole('listitem').filter({ hasText: text });

  await page.goto(`/admin/requests?q=${job.id}`);
  await tableRow(page, 'الحنفية بتنقّط').click();
  await field(page, 'A new note').fill(text);
  await page.reload();
  await loseNextAnswer(page, '**/notes');
  await button(page, 'Add the note').click();
  await expect(page.getByRole('alert').first()).toBeVisible();
  await button(page, 'Add the note').click();
  await expect(field(page, 'A new note')).toBeEmpty();

  await page.goto(`/admin/cases?q=${job.id}`);
  await tableRow(page, String(job.id)).click();
  await expect(notes).toHaveCount(1);
  await button(notes, 'Remove the note').click();
  await button(sheet(page), 'Remove the note').click();
  await expect(notes).toHaveCount(0);
});
