import { expect, test } from 'vitest';
import { CALLERS, callOf, newCaller } from '../../testing/phones/callers.ts';
import { newNumber } from '../../testing/phones/stand-ins.ts';
import { raceOn } from '../../testing/race.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({}, { hasPhones: true });
const race = raceOn(site);
const twoClerks = async () => [await site.staff('support'), await site.staff('support')];

test('two clerks who open one number get one account, and the second is told which', async () => {
  const form = { phone: newNumber(), name: 'سعاد' };
  const calls = (await twoClerks()).map((clerk) => () => clerk.send(`POST ${CALLERS}`, form));
  const [first, second] = await race('audit_log', calls);
  expect(second).toMatchObject({ statusCode: 409, code: 'caller.exists', data: { userId: first.data.id } });
});

test('two clerks who accept different offers get one booking and one message', async () => {
  const clerks = await twoClerks();
  const caller = await newCaller(site, clerks[0]);
  const request = await caller.post();
  const offers = [await request.offer(await site.worker()), await request.offer(await site.worker())];
  const calls = offers.map(({ id, price }, index) => {
    return () => callOf(site, clerks[index], caller).send(`offers/${id}/accept`, { price, paymentMethod: 'cash' });
  });
  const [first, second] = await race('audit_log', calls);
  expect([first.statusCode, second.code]).toEqual([200, 'request.wrongState']);
  expect((await caller.messages()).filter((text) => text.includes('حجزنا'))).toHaveLength(1);
});

test('a request that overlaps a correction of the number sends nothing to the mistyped one', async () => {
  const clerk = await site.staff('support');
  const caller = await newCaller(site, clerk);
  const [, posted] = await race('audit_log', [
    () => clerk.send(`PUT ${caller.path}/phone`, { phone: newNumber() }),
    () => caller.send('requests', site.requestForm()),
  ]);
  expect(posted.code).toBe('caller.numberChanged');
  expect(await caller.messages()).toEqual([expect.stringContaining('بالغلط')]);
});
