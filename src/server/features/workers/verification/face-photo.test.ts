import { expect, test } from 'vitest';
import { newIdNumber, PASSWORD } from '../../../testing/people.ts';
import { form, jpeg } from '../../../testing/pictures.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const sendFace = (worker) => worker.call('POST /api/Account/ids', form({ face: jpeg }));
const decide = async ({ id }, name, body) => (await site.admin()).send(`POST /api/admin/workers/${id}/${name}`, body);

async function statusAt(url) {
  await site.settle();
  return (await site.guest.send(`GET ${url}`)).statusCode;
}

async function publicFaceOf({ id }) {
  const { profileImage, isFaceChecked } = await site.guest.call(`GET /api/workers/${id}`);
  return [profileImage, isFaceChecked];
}

async function isQueued({ id }) {
  const { items } = await site.asAdmin('GET /api/admin/workers?status=newFace&pageSize=100');
  expect((await site.asAdmin('GET /api/admin/attention')).faces).toBe(items.length);
  return items.some(({ userId }) => userId === id);
}

async function checkedWorker() {
  const worker = await site.worker();
  const { face } = await sendFace(worker);
  await decide(worker, 'face/approve', { version: face.version });
  return { worker, checked: face.url };
}

test('a face that comes with the ID is reviewed with it, and is then the one that a customer sees', async () => {
  const worker = await site.newWorker();
  await worker.call('POST /api/Account/ids', form({ idNumber: newIdNumber(), front: jpeg, back: jpeg, face: jpeg }));
  const { face, front, version } = await site.asAdmin(`GET /api/admin/workers/${worker.id}`);
  expect([face.status, await statusAt(face.url), await statusAt(front.url)]).toEqual(['pending', 200, 200]);
  expect(await isQueued(worker)).toBe(false);
  expect((await decide(worker, 'face/approve', { version: face.version })).code).toBe('verification.idFirst');

  await decide(worker, 'approve', { version, faceVersion: face.version });
  const job = await site.book(await site.customer(), worker);
  expect((await job.view()).worker).toMatchObject({ profileImage: face.url, isFaceChecked: true });
});

test('a face that is changed during the review stops the whole approval', async () => {
  const worker = await site.applicant();
  const { face } = await sendFace(worker);
  await sendFace(worker);
  expect((await decide(worker, 'approve', { faceVersion: face.version })).code).toBe('verification.changed');
  expect((await worker.call('GET /api/Account/ids')).status).toBe('pending');
});

test('an approval that does not name the face leaves it unchecked, and in the queue', async () => {
  const worker = await site.applicant();
  const { face } = await sendFace(worker);
  await decide(worker, 'approve', {});
  expect([await publicFaceOf(worker), await isQueued(worker)]).toEqual([[face.url, false], true]);
});

test('a face that is no photo refuses the whole upload', async () => {
  const worker = await site.newWorker();
  const upload = { idNumber: newIdNumber(), front: jpeg, back: jpeg, face: Buffer.from('text') };
  expect(Object.keys((await worker.send('POST /api/Account/ids', form(upload))).errors)).toEqual(['face']);
  expect(await worker.call('GET /api/Account/ids')).toMatchObject({ status: 'unsubmitted', face: null });
});

test("an approved worker's first photo shows at once, unmarked, and a rejection takes only the photo away", async () => {
  const [worker, verifier] = [await site.worker(), await site.staff('verifier')];
  await sendFace(worker);
  const { face } = await sendFace(worker);
  expect([await publicFaceOf(worker), await isQueued(worker)]).toEqual([[face.url, false], true]);
  expect(await verifier.notices()).toEqual(['faceSubmitted']);

  const ruling = { version: face.version, reason: 'الوش مش واضح' };
  await decide(worker, 'face/reject', ruling);
  expect([await publicFaceOf(worker), await statusAt(face.url)]).toEqual([[null, false], 404]);
  expect(await worker.call('GET /api/Account/ids')).toMatchObject({
    status: 'approved',
    face: { status: 'rejected', reasonRejection: 'الوش مش واضح', url: null },
  });
  expect(await worker.notices()).toContain('faceRejected');
  expect((await decide(worker, 'face/approve', ruling)).code).toBe('verification.faceNotPending');
});

test('a checked face stays on show until its replacement is approved', async () => {
  const { worker, checked } = await checkedWorker();
  const refused = (await sendFace(worker)).face;
  await decide(worker, 'face/reject', { version: refused.version, reason: 'شخص آخر' });
  expect([await publicFaceOf(worker), await statusAt(refused.url)]).toEqual([[checked, true], 404]);

  expect((await worker.call('PUT /api/Account/profile', form({ profileImage: jpeg }))).profileImage).toBe(checked);
  const { face, status } = await worker.call('GET /api/Account/ids');
  expect([status, await publicFaceOf(worker), await isQueued(worker)]).toEqual(['approved', [checked, true], true]);

  await decide(worker, 'face/approve', { version: face.version });
  expect([await publicFaceOf(worker), await statusAt(checked)]).toEqual([[face.url, true], 404]);
  expect([await isQueued(worker), (await worker.notices())[0]]).toEqual([false, 'faceApproved']);
});

test('removing a checked face is no way to show an unchecked one', async () => {
  const { worker } = await checkedWorker();
  const { face } = await sendFace(worker);
  await worker.call('DELETE /api/Account/profile/image');
  expect([await statusAt(face.url), await isQueued(worker)]).toEqual([404, false]);
  await sendFace(worker);
  expect([await publicFaceOf(worker), await isQueued(worker)]).toEqual([[null, false], true]);
});

test('a photo that waits is erased with the account', async () => {
  const { worker, checked } = await checkedWorker();
  const { face } = await sendFace(worker);
  await worker.call('POST /api/Account/deletion', { password: PASSWORD });
  expect([await statusAt(checked), await statusAt(face.url)]).toEqual([404, 404]);
});
