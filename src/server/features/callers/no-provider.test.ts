import { expect, test } from 'vitest';
import { newCaller } from '../../testing/phones/callers.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

test('with no provider of phone messages, booking works and no message is claimed', async () => {
  await site.bookableWorker();
  const caller = await newCaller(site, await site.staff('support'));
  const { id, status } = await caller.call('bookings', await site.bookingForm(await site.menuItem()));
  expect(status).toBe('waitingForExecution');
  expect(await caller.view()).toMatchObject({ getsMessages: false, lastMessage: null });
  expect((await caller.send(`requests/${id}/door-code`)).code).toBe('caller.noMessages');
});
