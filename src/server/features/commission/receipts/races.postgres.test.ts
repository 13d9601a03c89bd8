import { expect, test } from 'vitest';
import { sentReceipt } from '../../../testing/hiring/commission.ts';
import { raceOn } from '../../../testing/race.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

test('two clerks who confirm one receipt at once record one settlement, and the second is told', async () => {
  const [worker, ...clerks] = [await site.worker(), await site.staff('finance'), await site.staff('finance')];
  const id = await sentReceipt(site, await site.customer(), worker);
  const confirm = (clerk) => () => clerk.send(`POST /api/admin/commission-receipts/${id}/confirm`, {});
  const answers = await raceOn(site)('settlements', clerks.map(confirm));
  expect(answers.map(({ code }) => code).toSorted()).toEqual(['receipt.decided', undefined]);
  expect((await worker.call('GET /api/Account/statement')).settled).toBe(5);
});
