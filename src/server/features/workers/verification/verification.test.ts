import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { newIdNumber } from '../../../testing/people.ts';
import { form, jpeg } from '../../../testing/pictures.ts';
import { signUpByApi } from '../../../testing/sign-up.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile({}, { signUp: signUpByApi });

const upload = (worker, fields) => worker.send('POST /api/Account/ids', form(fields));
const decide = async (worker, verdict, body = {}) =>
  (await site.admin()).send(`POST /api/admin/workers/${worker.id}/${verdict}`, body);
const idsOf = (worker) => worker.call('GET /api/Account/ids');
const statuses = async (worker) => {
  const { status, front, back } = await idsOf(worker);
  return [status, front?.status, back?.status];
};

test('an ID is uploaded, has one side rejected, is uploaded again and is approved', async () => {
  const admin = await site.admin();
  const worker = await site.newWorker();
  expect(await idsOf(worker)).toMatchObject({
    isVendorApproved: false,
    status: 'unsubmitted',
    reasonRejection: null,
    front: null,
    back: null,
  });
  expect((await decide(worker, 'approve')).code).toBe('verification.notPending');

  await upload(worker, { idNumber: newIdNumber(), front: jpeg, back: jpeg });
  expect(await admin.notices(`/admin/workers/${worker.id}`)).toEqual(['idSubmitted']);
  await decide(worker, 'approve', { side: 'front' });
  expect(await statuses(worker)).toEqual(['pending', 'approved', 'pending']);

  await decide(worker, 'reject', { side: 'back', reason: 'مش واضحة' });
  expect(await idsOf(worker)).toMatchObject({
    status: 'rejected',
    reasonRejection: 'مش واضحة',
    back: { reasonRejection: 'مش واضحة' },
  });
  expect((await decide(worker, 'approve')).code).toBe('verification.notPending');
  expect((await upload(worker, { front: jpeg })).errors).toEqual({ back: 'الرجاء اختيار صور الهوية' });
  expect((await site.guest.send(`GET /api/workers/${worker.id}`)).statusCode).toBe(404);

  await upload(worker, { back: jpeg });
  expect(await statuses(worker)).toEqual(['pending', 'approved', 'pending']);
  await decide(worker, 'approve');
  expect(await idsOf(worker)).toMatchObject({ isVendorApproved: true, reasonRejection: null });
  expect(await worker.notices()).toEqual(['idApproved', 'idRejected']);
  // The token from before the approval now opens the routes for approved workers.
  expect((await worker.send('GET /api/requests')).statusCode).toBe(200);
  expect((await upload(worker, { front: jpeg })).code).toBe('verification.alreadyApproved');
});

test.each([
  [{ front: undefined, back: undefined }, 'front'],
  [{ back: undefined }, 'back'],
  [{ back: Buffer.from('%PDF-1.7') }, 'back'],
  [{ front: 'text' }, 'front'],
  [{ idNumber: undefined }, 'idNumber'],
  [{ idNumber: '123' }, 'idNumber'],
  [{ idNumber: '29013010112345' }, 'idNumber'],
])('bad upload %# names its field and keeps no file', async (more, field) => {
  const worker = await site.newWorker();
  const countFiles = async () => (await readdir(join(site.config.dataDir, 'files/id-images'))).length;
  await site.settle();
  const before = await countFiles();

  const refusal = await upload(worker, { idNumber: newIdNumber(), front: jpeg, back: jpeg, ...more });
  expect([refusal.statusCode, Object.keys(refusal.errors)]).toEqual([400, [field]]);
  expect([await statuses(worker), await countFiles()]).toEqual([['unsubmitted', undefined, undefined], before]);
});

test('a decision applies only to the upload that the admin saw', async () => {
  const worker = await site.applicant();
  const { version } = await (await site.admin()).call(`GET /api/admin/workers/${worker.id}`);
  await upload(worker, { front: jpeg });
  expect((await decide(worker, 'approve', { version })).code).toBe('verification.changed');
  expect((await decide(worker, 'approve', { version: version + 1 })).statusCode).toBe(200);
});

test("approval covers the worker's name, which cannot change afterwards", async () => {
  const worker = await site.applicant();
  const rename = (name) => worker.send('PUT /api/Account/profile', { name });
  await rename('محمود السيد علي');
  expect((await decide(worker, 'approve', { version: 1 })).code).toBe('verification.changed');
  await decide(worker, 'approve');
  expect([(await rename('شخص تاني')).statusCode, (await rename('محمود السيد علي')).statusCode]).toEqual([400, 200]);
});

test('a new ID number sends an approved side back for review', async () => {
  const worker = await site.applicant();
  await decide(worker, 'approve', { side: 'front' });
  await upload(worker, { back: jpeg, idNumber: newIdNumber() });
  expect(await statuses(worker)).toEqual(['pending', 'pending', 'pending']);
});

test('one national ID serves one approved account', async () => {
  const idNumber = newIdNumber();
  await site.worker({ idNumber });
  const second = await site.applicant({ idNumber: idNumber.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]) });

  expect((await (await site.admin()).call(`GET /api/admin/workers/${second.id}`)).isIdNumberTaken).toBe(true);
  expect((await decide(second, 'approve')).code).toBe('verification.idNumberTaken');
  expect([await statuses(second), await second.notices()]).toEqual([['pending', 'pending', 'pending'], []]);
});

test('ID pictures and numbers are encrypted at rest', async () => {
  const idNumber = newIdNumber();
  const worker = await site.applicant({ idNumber });
  const { fileKey } = await site.db
    .selectFrom('idImages')
    .select('fileKey')
    .where('workerId', '=', worker.id)
    .executeTakeFirst();

  await expect(
    sharp(await readFile(join(site.config.dataDir, `files/id-images/${fileKey}.sealed`))).metadata(),
  ).rejects.toThrow(/unsupported/);
  expect(JSON.stringify(await site.db.selectFrom('workers').selectAll().execute())).not.toContain(idNumber);
  expect((await idsOf(worker)).idNumber).toBe(idNumber);
});

test("ID pictures open only by a fresh signed address, and each admin's view is logged", async () => {
  const [admin, worker] = [await site.admin(), await site.applicant()];
  const own = (await idsOf(worker)).front.url;
  const forAdmin = (await admin.call(`GET /api/admin/workers/${worker.id}`)).front.url;
  const views = () =>
    site.db
      .selectFrom('auditLog')
      .select('actorId')
      .where('action', '=', 'idImage.view')
      .where('subject', '=', worker.id)
      .execute();

  expect((await sharp(await site.guest.call(`GET ${own}`)).metadata()).width).toBe(64);
  expect(await views()).toEqual([]);
  await site.guest.call(`GET ${forAdmin}`);
  await site.guest.call(`GET ${forAdmin}`);
  expect(await views()).toEqual([{ actorId: admin.id }, { actorId: admin.id }]);

  for (const tampered of [
    own.split('?')[0],
    forAdmin.replace(admin.id, worker.id),
    own.replace('expires=', 'expires=9'),
  ]) {
    expect((await site.guest.send(`GET ${tampered}`)).statusCode).toBe(403);
  }
  await site.pass(20 * MINUTE);
  expect((await site.guest.send(`GET ${own}`)).code).toBe('file.linkExpired');
});

test('applicants are listed oldest first, and are searched by name or phone', async () => {
  const admin = await site.admin();
  const names = async (query) =>
    (await admin.call(`GET /api/admin/workers?q=${encodeURIComponent(query)}`)).items.map(({ name }) => name);
  await site.applicant({ displayName: 'أشرف الأول', phone: '01255500001' });
  await site.pass(MINUTE);
  await site.applicant({ displayName: 'اشرف التاني', phone: '01255500002' });

  expect(await names('أشرف')).toEqual(['أشرف الأول', 'اشرف التاني']);
  expect(await names('٠١٢٥٥٥٠٠٠٠٢')).toEqual(['اشرف التاني']);
  expect([await names('%'), await names('-')]).toEqual([[], []]);
});
