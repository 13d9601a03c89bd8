export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const link = (within, name) => within.getByRole('link', { name, exact: true });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const sheet = (page) => page.locator('dialog[open]');
export const tableRow = (within, hasText) => within.locator('tbody tr').filter({ hasText });

/** Opens the district picker by its field's label, and chooses the best match for the name. */
export async function pickDistrict(page, label, name) {
  await page.getByRole('button', { name: label }).click();
  const picker = sheet(page).last();
  await picker.getByRole('searchbox').fill(name);
  const results = picker.getByRole('list', { name: /نتايج البحث|Results/ });
  await results.getByRole('button', { name }).first().click();
}
