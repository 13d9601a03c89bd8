import { expect, test } from 'vitest';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({ TAAMOL_RATE_LIMITS: 'on' });

const write = (more, headers?) =>
  site.guest.send('POST /api/contact', { name: 'هبة', message: 'عندكم حدّاد؟', ...more }, headers);
const queue = async (status = 'open') => (await site.asAdmin(`GET /api/admin/contact-messages?status=${status}`)).items;

test('a message reaches the admins once, and the answer goes back in its language', async () => {
  const admin = await site.admin();
  expect(Object.keys((await write({ message: ' ' })).errors)).toEqual(['message', 'phone']);
  for (const email of ['Heba@Example.com', 'heba@example.com ']) await write({ email }, { 'accept-language': 'en' });
  const [{ id }, ...more] = await queue();
  expect([more, await admin.notices(), await site.mailsTo('heba@example.com')]).toEqual([[], ['contactWaiting'], []]);

  const close = (answer) => admin.send(`POST /api/admin/contact-messages/${id}/close`, { answer, isMailed: true });
  expect((await close('')).errors).toHaveProperty('answer');
  expect([(await close('Not yet <sorry>')).statusCode, (await close('Again')).code]).toEqual([200, 'report.closed']);
  expect(await site.mailsTo('heba@example.com')).toMatchObject([
    { subject: 'Taamol: Our answer to your message', html: expect.stringContaining('&#60;sorry&#62;') },
  ]);
  expect([await queue(), await queue('closed')]).toMatchObject([[], [{ answer: 'Not yet <sorry>', isMailed: true }]]);
});

test('one sender may send five messages an hour', async () => {
  const statuses = [];
  for (let count = 0; count < 6; count += 1)
    statuses.push((await write({ phone: '٠١٠١٢٣٤٥٦٧٨', message: `رقم ${count}` })).statusCode);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  expect((await queue())[0].phone).toBe('+201012345678');
});
