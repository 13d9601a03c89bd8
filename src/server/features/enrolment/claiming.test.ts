import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { enrol } from '../../testing/phones/enrolments.ts';
import { newNumber } from '../../testing/phones/stand-ins.ts';
import { form, jpeg } from '../../testing/pictures.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({ PUBLIC_URL: 'https://example.com' }, { hasPhones: true });

const WRONG = { idDigits: '9999' };
const statusOf = async (person, route, body?) => (await person.send(route, body)).statusCode;
const submitId = (person, idNumber) =>
  person.call('POST /api/Account/ids', form({ idNumber, front: jpeg, back: jpeg }));

test('a code and the last four digits hand over the account, and record consent', async () => {
  const worker = await enrol(site, { hours: 'evenings' });
  const { verify } = await site.askForCode(worker.phone);
  expect(await verify()).toMatchObject({ code: 'account.detailsNeeded', data: { isEnrolled: true } });

  const { data: login } = await verify({ idDigits: worker.idDigits });
  expect(login).toMatchObject({ userId: worker.id, role: 'Worker', isWorkerApproved: false });
  const person = site.personOf(login);
  const profile = await person.call('GET /api/Account/profile');
  expect(profile).toMatchObject({ name: worker.name, loginPhone: worker.phone, isLoginPhoneTrusted: true });
  expect(await statusOf(site.guest, `GET ${profile.profileImage}`)).toBe(200);
  expect((await person.call('GET /api/Account/hours')).week[0]).toEqual({ day: 0, from: '16:00', to: '22:00' });
  expect((await site.asAdmin(`GET /api/admin/people/${worker.id}`)).consents).toHaveLength(3);

  await site.pass(MINUTE);
  expect((await site.logInByPhone(worker.phone)).id).toBe(worker.id);
});

test('an approved worker is listed nowhere until the claim, and everywhere after it', async () => {
  const [district, item, customer] = [await site.district('Hurghada'), await site.menuItem(), await site.customer()];
  const worker = await enrol(site, { districtId: district.id });
  await worker.approve();
  const inDistrict = `serviceId=1&districtId=${district.id}`;
  const names = async (person, path) => String((await person.send(`GET ${path}`)).data).includes(worker.id);
  const has = async (person, path) => JSON.stringify(await person.call(`GET ${path}`)).includes(worker.id);
  const direct = () =>
    site.requestForm({ workerId: worker.id, paymentMethod: 'cash', city: district.city, districtId: district.id });
  const slots = `/api/slots?items=${item.id}:1&districtId=${district.id}&date=${site.dayIn(3)}`;

  const sightings = async () => ({
    directory: await has(site.guest, '/api/workers'),
    nearby: await has(site.guest, `/api/workers?${inDistrict}`),
    profile: (await statusOf(site.guest, `GET /api/workers/${worker.id}`)) === 200,
    sitemap: await names(site.guest, '/sitemap.xml'),
    slots: (await site.guest.call(`GET ${slots}`)).length > 0,
    chat: (await statusOf(customer, 'POST /api/Chat/start', { receiverId: worker.id })) === 200,
    favourites: (await statusOf(customer, `PUT /api/favourites/workers/${worker.id}`)) === 200,
    directRequest: (await statusOf(customer, 'POST /api/requests', direct())) === 200,
    people: await has(await site.admin(), '/api/admin/people'),
  });

  expect(Object.entries(await sightings()).filter(([, isSeen]) => isSeen)).toEqual([]);
  const { link } = await site.post(customer, { city: district.city, districtId: district.id });
  await site.settle();

  const person = await worker.claim();
  expect(Object.entries(await sightings()).filter(([, isSeen]) => !isSeen)).toEqual([]);
  expect(await person.notices(link)).toEqual([]);
});

test('the face opens at no public address before the claim', async () => {
  const { profileImage } = await (await enrol(site)).view();
  const unsigned = profileImage.split('?')[0];
  expect(await statusOf(site.guest, `GET ${unsigned}`)).toBe(403);
  expect(await statusOf(site.guest, `GET ${unsigned.replace('enrolled-faces', 'avatars')}`)).toBe(404);
});

test('staff cannot hand an unclaimed account to a number, or suspend it', async () => {
  const [owner, path] = [await site.admin(), `/api/admin/people/${(await enrol(site)).id}`];
  expect(await statusOf(owner, `PUT ${path}/login-phone`, { loginPhone: newNumber(), reason: 'خط ضاع' })).toBe(404);
  expect(await statusOf(owner, `POST ${path}/suspend`, { reason: 'سبب' })).toBe(404);
});

test('the holder of a mistyped number learns nothing, and can still register', async () => {
  const worker = await enrol(site);
  await site.asAdmin(`POST /api/admin/workers/${worker.id}/reject`, { reason: 'مش واضحة' });
  await site.asAdmin(`POST ${worker.path}/id`, form({ front: jpeg, back: jpeg }));
  await worker.approve();
  await site.pass(HOUR);

  const { verify } = await site.askForCode(worker.phone);
  const answers = [await verify(), await verify(WRONG)];
  const stranger = site.personOf((await verify({ displayName: 'هبة' })).data);
  await site.pass(HOUR);
  const messages = await site.phoneMessagesTo(worker.phone);

  expect(answers.map(({ data }) => data)).toEqual([{ missing: ['displayName'], isEnrolled: true }, null]);
  expect(messages.filter(({ code }) => !code)).toHaveLength(1);
  expect(JSON.stringify([answers, messages])).not.toMatch(new RegExp(`الشناوي|${worker.id}`));
  expect(stranger.id).not.toBe(worker.id);
  expect(await stranger.notices()).toEqual([]);

  expect((await worker.view()).state).toBe('numberTaken');
  expect((await worker.claim()).id).toBe(stranger.id);
  const phone = newNumber();
  await site.asAdmin(`PUT ${worker.path}/phone`, { phone });
  expect((await worker.claim(phone)).id).toBe(worker.id);
});

test('three wrong tries lock the claim, until a verifier invites the number again', async () => {
  const worker = await enrol(site);
  const { verify } = await site.askForCode(worker.phone);
  expect((await verify({ ...WRONG, otp: undefined })).code).toBe('input.invalid');
  const codes = [(await verify(WRONG)).code, (await verify(WRONG)).code, (await verify(WRONG)).code];
  expect(codes).toEqual(['enrolment.wrongDigits', 'enrolment.oneTryLeft', 'enrolment.locked']);

  await site.pass(2 * DAY);
  const fresh = await site.askForCode(worker.phone);
  expect((await fresh.verify({ idDigits: worker.idDigits })).code).toBe('enrolment.locked');
  expect((await worker.view()).state).toBe('locked');

  await site.asAdmin(`POST ${worker.path}/invitation`);
  expect((await fresh.verify({ idDigits: worker.idDigits })).data.userId).toBe(worker.id);
});

test('a number that nobody enrolled gets the answer that it always got', async () => {
  const { verify } = await site.askForCode(newNumber());
  expect((await verify()).data).toEqual({ missing: ['displayName'] });
});

test('a worker whose ID was rejected before the claim reads why, and sends another', async () => {
  const worker = await enrol(site);
  await site.asAdmin(`POST /api/admin/workers/${worker.id}/reject`, { reason: 'مش واضحة' });
  const person = await worker.claim();
  expect(await person.call('GET /api/Account/ids')).toMatchObject({ status: 'rejected', reasonRejection: 'مش واضحة' });
  expect((await submitId(person, undefined)).status).toBe('pending');
});

test('an enrolment does not keep a worker from registering alone, and then cannot be claimed', async () => {
  const [enrolled, alone] = [await enrol(site), await site.newWorker()];
  await enrolled.approve();
  await submitId(alone, enrolled.idNumber);
  await site.asAdmin(`POST /api/admin/workers/${alone.id}/approve`, {});

  expect((await enrolled.view()).state).toBe('idTaken');
  const { verify } = await site.askForCode(enrolled.phone);
  expect((await verify({ idDigits: enrolled.idDigits })).code).toBe('enrolment.gone');
  await site.asAdmin(`DELETE ${enrolled.path}`);
  expect(await statusOf(site.guest, `GET /api/workers/${alone.id}`)).toBe(200);
});

test('a claimed ID cannot be approved for a second account', async () => {
  const [enrolled, other] = [await enrol(site), await site.newWorker()];
  await enrolled.approve();
  await enrolled.claim();
  await submitId(other, enrolled.idNumber);
  const answer = await (await site.admin()).send(`POST /api/admin/workers/${other.id}/approve`, {});
  expect(answer.code).toBe('verification.idNumberTaken');
});

test('the face that the reviewer checked becomes the profile photo, and one that was rejected does not', async () => {
  const [checked, rejected] = [await enrol(site), await enrol(site)];
  await site.asAdmin(`POST /api/admin/workers/${checked.id}/approve`, { faceVersion: 1 });
  await site.asAdmin(`POST /api/admin/workers/${rejected.id}/face/reject`, { version: 1, reason: 'مش واضحة' });
  const workOf = async (worker) => (await worker.claim()).call('GET /api/Account/work');
  expect(await workOf(checked)).toMatchObject({ profileImage: expect.any(String), isFaceChecked: true });
  expect(await workOf(rejected)).toMatchObject({ profileImage: null, isFaceChecked: false });
});
