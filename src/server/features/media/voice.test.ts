import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { beforeAll, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../contract/rules/cairo-time.ts';
import { form, jpeg } from '../../testing/pictures.ts';
import { siteForFile } from '../../testing/site.ts';
import { inflated, silence, sound } from '../../testing/sounds.ts';

const site = siteForFile();
let customer, worker;

beforeAll(async () => {
  [customer, worker] = [await site.customer(), await site.worker()];
});

// `form` labels every file a JPEG, so only the content can tell.
const upload = (file, person = customer) => person.send('POST /api/voice-notes', form({ file }));

test.each([
  ['chrome.webm', 'audio/webm'],
  ['firefox.ogg', 'audio/webm'],
  ['safari.mp4', 'audio/mp4'],
  ['android.m4a', 'audio/mp4'],
  ['old.mp3', 'audio/mpeg'],
])('%s is kept as %s, with its length and without its tags', async (name, type) => {
  const { url, seconds } = (await upload(sound(name))).data;
  const { data, headers } = await site.guest.send(`GET ${url}`);
  expect([headers['content-type'], sound(name).includes('SECRET-PLACE'), data.includes('SECRET-PLACE')]).toEqual([
    type,
    true,
    false,
  ]);
  expect(seconds).toBeCloseTo(1.5, 0);
  expect(
    await new Input({ formats: ALL_FORMATS, source: new BufferSource(data) }).getDurationFromMetadata(),
  ).toBeCloseTo(1.5, 0);
});

test.each([
  ['a photo', jpeg, 'voice.notAudio'],
  ['a film', sound('film.webm'), 'voice.notAudio'],
  ['a header alone', sound().subarray(0, 200), 'voice.notAudio'],
  ['an index that names the same bytes again and again', inflated(), 'voice.notAudio'],
  ['123 seconds', silence(123), 'voice.tooLong'],
  ['over 5 MB', silence(110, 48_000), 'voice.tooLarge'],
])('%s is refused', async (_name, file, code) => {
  expect(await upload(file)).toMatchObject({ code, errors: { file: expect.any(String) } });
});

test('a recording of two minutes is accepted, and any byte range of it is served, but only at its signed address', async () => {
  const { url, seconds } = (await upload(silence(120))).data;
  const ask = (range) => site.guest.send(`GET ${url}`, undefined, { range });
  const { data: whole } = await ask('nonsense');
  expect(seconds).toBe(120);

  const part = await ask('bytes=2-11');
  expect([part.statusCode, part.headers['content-range'], part.data]).toEqual([
    206,
    `bytes 2-11/${whole.length}`,
    whole.subarray(2, 12),
  ]);
  expect([(await ask('bytes=-5')).data.length, (await ask(`bytes=${whole.length}-`)).statusCode]).toEqual([5, 416]);
  expect((await site.guest.send(`GET ${url.split('?')[0]}`)).statusCode).toBe(403);
});

test("one's own voice note stands in for a description or an offer's message", async () => {
  const [customersNote, workersNote] = [(await upload(sound())).data, (await upload(sound(), worker)).data];
  const post = (more) => customer.send('POST /api/requests', site.requestForm({ description: '', ...more }));
  expect((await post({})).errors).toEqual({ description: 'هذا الحقل مطلوب' });
  expect((await post({ voiceNoteId: workersNote.id })).errors).toHaveProperty('voiceNoteId');

  const job = await site.post(customer, { description: '', voiceNoteId: customersNote.id });
  const offer = () => worker.call(`POST ${job.path}/offers`, { voiceNoteId: workersNote.id });
  expect([await offer(), await offer()]).toMatchObject([{ version: 1 }, { version: 1, message: '' }]);
  expect(await job.view(worker)).toMatchObject({
    description: '',
    voiceNote: { id: customersNote.id },
    ownOffer: { voiceNote: { id: workersNote.id } },
  });
  expect(await job.offers()).toMatchObject([{ voiceNote: { id: workersNote.id } }]);

  const { data: another } = await upload(sound());
  await customer.call(`PUT ${job.path}`, site.requestForm({ description: '', voiceNoteId: another.id }));
  expect((await worker.call('GET /api/notifications')).items[0]).toMatchObject({
    kind: 'offerNeedsRenewal',
    text: expect.stringContaining('«سبّاك»'),
  });

  const { data: unsent } = await upload(sound());
  await site.pass(7 * DAY + HOUR);
  const { voiceNote } = await job.move(customer, 'repost');
  expect((await site.guest.send(`GET ${voiceNote.url}`)).statusCode).toBe(200);
  expect((await post({ voiceNoteId: unsent.id })).errors).toHaveProperty('voiceNoteId');
});
