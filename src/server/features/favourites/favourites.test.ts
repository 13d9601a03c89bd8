import { expect, test } from 'vitest';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

test('favourites are private and hold only approved workers, and adding or removing one twice is harmless', async () => {
  const [customer, other, worker, applicant] = [
    await site.customer(),
    await site.customer(),
    await site.worker(),
    await site.applicant(),
  ];
  const path = `/api/favourites/workers/${worker.id}`;
  await customer.call(`PUT ${path}`);
  await customer.call(`PUT ${path}`);
  await other.call(`DELETE ${path}`);

  expect(await customer.call('GET /api/favourites/workers')).toMatchObject({ total: 1, items: [{ id: worker.id }] });
  expect(await other.call('GET /api/favourites/workers/ids')).toEqual([]);
  expect((await customer.send(`PUT /api/favourites/workers/${applicant.id}`)).statusCode).toBe(404);

  await customer.call(`DELETE ${path}`);
  await customer.call(`DELETE ${path}`);
  expect(await customer.call('GET /api/favourites/workers/ids')).toEqual([]);
});
