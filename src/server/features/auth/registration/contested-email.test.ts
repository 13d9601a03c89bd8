import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { devicesOf, logIn, NEW_PASSWORD, repeat } from '../../../testing/guessing.ts';
import { newEmail, registration } from '../../../testing/people.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile({ TAAMOL_RATE_LIMITS: 'on', PUBLIC_URL: 'https://example.com' });
const { at } = devicesOf(site);

describe('the link in a verification mail', () => {
  const WORKER = { role: 'Worker', serviceName: 'Plumber', experience: 3, phone: '01112345678' };
  const STRANGER = { displayName: 'غريب', phone: '01298765432', password: "the stranger's password" };

  const register = (device, details) => device.call('POST /api/Account/Register', registration(details));
  const verify = (email, otp) => site.client().send('POST /api/Account/verify-email-otp', { email, otp });
  const profileOf = async (email) => (await site.logIn(email, NEW_PASSWORD.password)).call('GET /api/Account/profile');

  /** Opens the newest mail's link as the web app does, and gives the refusal's code. */
  async function openLink(device, email, details = {}) {
    const link = new URL(/https:\S+/.exec((await site.mailsTo(email)).at(-1).text)[0]);
    const proof = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
    const body = { ...proof, ...NEW_PASSWORD, exactRegistration: true, ...details };
    return (await device.send('PUT /api/Account/resetPassword', body)).code;
  }

  test("opens the account after a stranger has used up the hour's codes and the day's guesses", async () => {
    const [email, device] = [newEmail(), site.client()];
    await repeat(10, async () => {
      site.setClock(+site.now() + MINUTE);
      await site.client().call('POST /api/Account/resend-otp', { email });
      await repeat(5, () => verify(email, '000000'));
    });
    await register(device, { email, ...WORKER });
    expect((await verify(email, await site.codeFor(email))).code).toBe('code.tooManyToday');

    expect([await openLink(device, email), await openLink(device, email)]).toEqual([undefined, 'auth.resetUnproven']);
    expect(await profileOf(email)).toMatchObject({ role: 'Worker' });
  });

  test('stops working once the code has been used', async () => {
    const { email } = await register(site.client(), {});
    await verify(email, await site.codeFor(email));
    expect(await openLink(site.client(), email)).toBe('auth.resetUnproven');
  });

  test.each(['resend-otp', 'forgetPassword'])(
    'or one from %s, opens in another browser only the registration whose role and phone are given',
    async (ask) => {
      const email = newEmail();
      await register(site.client(), { email, ...WORKER });
      await register(site.client(), { email, ...WORKER, ...STRANGER });
      await register(site.client(), { email, ...STRANGER, phone: WORKER.phone });
      site.setClock(+site.now() + MINUTE);
      await site.client().call(`POST /api/Account/${ask}`, { email });

      const openWith = (details) => openLink(site.client(), email, details);
      expect([await openWith({}), await openWith({ role: 'Worker' })]).toEqual(
        Array(2).fill('auth.registrationUnclear'),
      );
      expect(await openWith({ role: 'Worker', phone: '٠١١١٢٣٤٥٦٧٨' })).toBeUndefined();
      expect(await profileOf(email)).toMatchObject({ role: 'Worker', name: 'منى أحمد علي', phone: '+201112345678' });
      expect(await logIn(site.client(), email, STRANGER.password)).toBe(401);
    },
  );

  test("does not open a stranger's registration that is the only one", async () => {
    const { email } = await register(site.client(), STRANGER);
    expect(await openLink(site.client(), email)).toBe('auth.registrationUnclear');
  });
});

test("a stranger's registrations of an email, or requests for its code, do not keep its owner from registering", async () => {
  const email = newEmail();
  const register = async (device) =>
    (await device.send('POST /api/Account/Register', registration({ email }))).statusCode;
  const statuses = await repeat(11, () => (site.setClock(+site.now() + MINUTE), register(at('198.51.100.3'))));
  expect(statuses).toEqual([...Array(10).fill(200), 429]);

  const device = site.client();
  expect(await register(device)).toBe(200);
  await device.call('POST /api/Account/verify-email-otp', { email, otp: await site.codeFor(email) });
  expect(await logIn(device, email)).toBe(200);
});
