import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile({}, { hasPhones: true });

test('an order with no email is exported with that cell empty', async () => {
  await site.order(await site.phoneCustomer(), [[await site.product(), 1]], { email: undefined, fullName: 'هبة' });
  const workbook = await (
    await site.admin()
  ).call('GET /api/admin/orders/export', undefined, { 'accept-language': 'en' });
  const [headers, row] = (await readWorkbook(workbook))[0].data;
  expect(row).toContain('هبة');
  expect(row[headers.indexOf('Email')]).toBeNull();
});
