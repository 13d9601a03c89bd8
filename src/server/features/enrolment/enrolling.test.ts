import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { ERASED_NAME } from '../../platform/db/erased.ts';
import { newIdNumber } from '../../testing/people.ts';
import { enrol, enrolmentForm } from '../../testing/phones/enrolments.ts';
import { newNumber } from '../../testing/phones/stand-ins.ts';
import { form, jpeg } from '../../testing/pictures.ts';
import { openSite, siteForFile } from '../../testing/site.ts';

const site = siteForFile({}, { hasPhones: true });

const send = async (details, on = site) => (await on.admin()).send('POST /api/admin/enrolments', form(details));
const byOwner = async (route, body?) => (await site.admin()).send(route, body);
const listed = async (person, query) =>
  (await person.call(`GET /api/admin/enrolments?${query}`)).items.map(({ userId }) => userId);

async function storedFiles() {
  await site.settle();
  const paths: string[] = [];
  for (const folder of ['id-images', 'enrolled-faces'])
    for await (const path of site.app.runtime.files.list(folder)) paths.push(path);
  return paths.toSorted();
}

test('a verifier enrols a worker, whose ID joins the queue and whose number is invited', async () => {
  const verifier = await site.staff('verifier');
  const worker = await enrol(site, { by: verifier });

  expect(await site.phoneMessagesTo(worker.phone)).toMatchObject([{ line: expect.stringContaining('استلم حسابك') }]);
  const enrolment = await worker.view();
  expect(enrolment).toMatchObject({
    state: 'waiting',
    idStatus: 'pending',
    areaName: 'مدينة نصر',
    invitation: { state: 'sent' },
    enrolledBy: { id: verifier.id },
    expiresAt: new Date(site.now().getTime() + 14 * DAY).toISOString(),
  });
  expect((await site.guest.send(`GET ${enrolment.profileImage}`)).statusCode).toBe(200);
  expect((await verifier.call('GET /api/admin/workers')).items).toMatchObject([{ userId: worker.id }]);
  expect((await verifier.call('GET /api/admin/attention')).ids).toBe(1);
  expect(await verifier.call(`GET /api/admin/workers/${worker.id}`)).toMatchObject({
    isUnclaimed: true,
    idNumber: worker.idNumber,
    reach: { radiusKm: 10 },
  });
});

test('a verifier finds whom they enrolled, and who has not claimed yet', async () => {
  const verifier = await site.staff('verifier');
  const [waiting, claimed] = [await enrol(site, { by: verifier }), await enrol(site, { by: verifier })];
  const another = await enrol(site, { name: 'عبدالله إبراهيم' });
  await claimed.claim();

  expect(await listed(verifier, 'by=me&show=unclaimed')).toEqual([waiting.id]);
  expect(await listed(verifier, 'by=me&show=claimed')).toEqual([claimed.id]);
  expect(await listed(verifier, 'q=عبد+الله')).toEqual([another.id]);
  expect(await listed(verifier, 'serviceId=2')).toEqual([]);
});

test('numbers are read as they are typed on an Arabic phone', async () => {
  const typed = { phone: '٠١٢٧ ٩٩٩ ٠٠٠١', idNumber: '٢ ٩٠٠١٠١ ٠١ ٩٩٠٠١', experience: '١٠ سنين' };
  expect((await send(await enrolmentForm(site, typed))).data.phone).toBe('+201279990001');
  await site.logInByPhone('01279990001', { idDigits: '٩ ٠ ٠ ١' });
});

test.each([
  ['phone', { phone: '0223456789' }],
  ['idNumber', { idNumber: '29013010100001' }],
  ['face', { face: Buffer.from('not a picture') }],
  ['back', { back: undefined }],
  ['serviceId', { serviceId: 999 }],
  ['districtId', { districtId: 999_999 }],
])('a bad %s is named, and leaves no account, file or message', async (field, fault) => {
  const [details, files] = [await enrolmentForm(site, fault), await storedFiles()];
  expect(Object.keys((await send(details)).errors)).toEqual([field]);
  expect(await site.db.selectFrom('users').select('id').where('phone', '=', details.phone).execute()).toEqual([]);
  expect(await storedFiles()).toEqual(files);
  expect(await site.phoneMessagesTo(details.phone)).toEqual([]);
});

test('a form that is sent again points at the first enrolment, even after its claim', async () => {
  const worker = await enrol(site);
  const again = await enrolmentForm(site, { phone: worker.phone, idNumber: worker.idNumber });
  const repeat = { code: 'enrolment.exists', data: { userId: worker.id, isSameWorker: true } };
  expect(await send(again)).toMatchObject(repeat);
  expect(await site.phoneMessagesTo(worker.phone)).toHaveLength(1);

  const clash = { code: 'enrolment.exists', data: { userId: worker.id, isSameWorker: false } };
  expect(await send({ ...again, phone: newNumber() })).toMatchObject(clash);
  expect(await send({ ...again, idNumber: newIdNumber() })).toMatchObject(clash);

  await worker.claim();
  expect(await send(again)).toMatchObject(repeat);
});

test('a number or an ID that has an account is refused', async () => {
  const { phone } = await site.phoneCustomer();
  expect((await send(await enrolmentForm(site, { phone }))).code).toBe('enrolment.numberHasAccount');
  for (const register of [site.worker, site.applicant]) {
    const idNumber = newIdNumber();
    await register({ idNumber });
    expect((await send(await enrolmentForm(site, { idNumber }))).code).toBe('enrolment.idHasAccount');
  }
});

test('correcting the number invites the new one, and leaves the old one nothing', async () => {
  const [worker, phone] = [await enrol(site), newNumber()];
  const correct = (body) => byOwner(`PUT ${worker.path}/phone`, body);
  expect((await correct({ phone: worker.phone })).code).toBe('enrolment.sameNumber');
  expect((await correct({ phone: (await enrol(site)).phone })).code).toBe('enrolment.exists');
  expect((await correct({ phone: (await site.phoneCustomer()).phone })).code).toBe('enrolment.numberHasAccount');

  expect((await correct({ phone })).data.phone).toBe(phone);
  expect((await correct({ phone: newNumber(), seen: { phone: worker.phone } })).code).toBe('edit.conflict');
  expect(await site.phoneMessagesTo(phone)).toHaveLength(1);
  const { verify } = await site.askForCode(worker.phone);
  expect((await verify({ idDigits: worker.idDigits })).code).toBe('enrolment.gone');
  expect((await worker.claim(phone)).id).toBe(worker.id);
});

test('a number gets four invitations, a minute apart, and a failed one shows', async () => {
  const phone = newNumber();
  site.phoneFaults.set(phone, { whatsapp: 'recipientRefused', sms: 'recipientRefused' });
  const worker = await enrol(site, { phone });
  await site.settle();
  expect((await worker.view()).invitation.state).toBe('failed');

  site.phoneFaults.delete(phone);
  const codes = [(await byOwner(`POST ${worker.path}/invitation`)).code];
  for (let turn = 0; turn < 4; turn++) {
    await site.pass(MINUTE);
    codes.push((await byOwner(`POST ${worker.path}/invitation`)).code);
  }
  expect(codes).toEqual(['enrolment.justInvited', undefined, undefined, undefined, 'enrolment.noInvitationsLeft']);
  expect(await site.phoneMessagesTo(phone)).toHaveLength(3);
});

test('a verifier mends a rejected picture, a name and an ID number, until the ID is approved', async () => {
  const [worker, idNumber] = [await enrol(site), newIdNumber()];
  const correct = (body) => byOwner(`POST ${worker.path}/id`, form(body));
  await site.asAdmin(`POST /api/admin/workers/${worker.id}/reject`, { side: 'back', reason: 'مش واضحة' });
  expect(Object.keys((await correct({ idNumber })).errors)).toEqual(['back']);
  expect((await correct({ idNumber: (await enrol(site)).idNumber, back: jpeg })).code).toBe('enrolment.exists');

  const { data } = await correct({ name: 'عبد الرحيم الشناوي', idNumber, back: jpeg });
  expect(data).toMatchObject({ name: 'عبد الرحيم الشناوي', idStatus: 'pending' });
  await worker.approve();
  expect((await correct({ front: jpeg })).code).toBe('verification.alreadyApproved');
  expect((await site.logInByPhone(worker.phone, { idDigits: idNumber.slice(-4) })).id).toBe(worker.id);
});

test("after the claim, the account is out of the verifier's hands", async () => {
  const worker = await enrol(site);
  await worker.claim();
  const answers = [
    await byOwner(`PUT ${worker.path}/phone`, { phone: newNumber() }),
    await byOwner(`POST ${worker.path}/id`, form({ front: jpeg })),
    await byOwner(`POST ${worker.path}/invitation`),
    await byOwner(`DELETE ${worker.path}`),
  ];
  expect(answers.map(({ code }) => code)).toEqual(Array(4).fill('enrolment.claimed'));
});

async function expectErased(worker) {
  const row = site.db.selectFrom('users').select(['name', 'phone']).where('id', '=', worker.id);
  expect(await row.executeTakeFirst()).toEqual({ name: ERASED_NAME, phone: null });
  expect((await byOwner(`GET ${worker.path}`)).statusCode).toBe(404);
  expect((await byOwner(`GET /api/admin/workers/${worker.id}`)).statusCode).toBe(404);
}

test('dropping an enrolment erases it, and frees its number and its ID', async () => {
  const files = await storedFiles();
  const worker = await enrol(site);
  await worker.approve();
  await site.asAdmin(`DELETE ${worker.path}`);
  await expectErased(worker);
  expect(await storedFiles()).toEqual(files);
  await (await enrol(site, { phone: worker.phone, idNumber: worker.idNumber })).approve();
});

test('an enrolment that nobody claims is erased after 14 days', async () => {
  const [unclaimed, claimed] = [await enrol(site), await enrol(site)];
  await claimed.claim();
  await site.pass(14 * DAY - MINUTE);
  expect((await unclaimed.view()).state).toBe('waiting');
  await site.pass(MINUTE);
  await expectErased(unclaimed);
  expect((await claimed.view()).state).toBe('claimed');
  expect((await storedFiles()).filter((path) => path.startsWith('enrolled-faces'))).toEqual([]);
});

test('a store with no phone provider enrols nobody', async () => {
  const bare = await openSite();
  expect((await send(await enrolmentForm(bare), bare)).code).toBe('enrolment.needsPhones');
  expect((await bare.asAdmin('GET /api/admin/workers')).total).toBe(0);
  await bare.close();
});
