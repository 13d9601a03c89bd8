import { expect, test } from 'vitest';
import { newIdNumber } from '../../testing/people.ts';
import { enrol, enrolmentForm } from '../../testing/phones/enrolments.ts';
import { newNumber } from '../../testing/phones/stand-ins.ts';
import { form } from '../../testing/pictures.ts';
import { raceOn } from '../../testing/race.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({}, { hasPhones: true });
const race = raceOn(site);
const codesOf = (answers) => answers.map(({ code }) => code);

test.each([
  ['number', () => ({ phone: newNumber() })],
  ['ID', () => ({ idNumber: newIdNumber() })],
])('two verifiers who enrol one %s make one enrolment', async (_, shared) => {
  const [verifier, same] = [await site.admin(), shared()];
  const forms = [await enrolmentForm(site, same), await enrolmentForm(site, same)];
  const calls = forms.map((details) => () => verifier.send('POST /api/admin/enrolments', form(details)));
  expect(codesOf(await race('enrolments', calls))).toEqual([undefined, 'enrolment.exists']);
});

test('guesses that are sent at once get three tries between them', async () => {
  const worker = await enrol(site);
  const { verify } = await site.askForCode(worker.phone);
  await verify();
  const guesses = ['9991', '9992', '9993', worker.idDigits].map((idDigits) => () => verify({ idDigits }));
  expect(codesOf(await race('enrolments', guesses.slice(0, 3))).toSorted()).toEqual([
    'enrolment.locked',
    'enrolment.oneTryLeft',
    'enrolment.wrongDigits',
  ]);
  expect((await guesses[3]()).code).toBe('enrolment.locked');
});

test('a drop that meets a claim leaves the worker the account', async () => {
  const [worker, verifier] = [await enrol(site), await site.admin()];
  const { verify } = await site.askForCode(worker.phone);
  const calls = [() => verify({ idDigits: worker.idDigits }), () => verifier.send(`DELETE ${worker.path}`)];
  expect(codesOf(await race('enrolments', calls))).toEqual([undefined, 'enrolment.claimed']);
});
