import { expect, test } from 'vitest';
import { PASSWORD } from '../../../testing/people.ts';
import { raceOn, statusesOf } from '../../../testing/race.ts';
import { siteForFile } from '../../../testing/site.ts';
import { startTotp, withTotp } from '../../../testing/totp.ts';

const site = siteForFile();
const race = raceOn(site);

test.each([
  ["the app's code", (clerk) => clerk.code()],
  ['a recovery code', (clerk) => clerk.recoveryCodes[0]],
])('%s, sent twice at once, logs in once', async (_kind, codeOf) => {
  const clerk = await withTotp(site, await site.staff('support'));
  const logIn = () => clerk.logIn(codeOf(clerk));
  expect(statusesOf(await race('totp_secrets', [logIn, logIn]))).toEqual([200, 401]);
});

test('a login by password alone cannot slip in while TOTP is being turned on', async () => {
  const clerk = await site.staff('support');
  const app = await startTotp(site, clerk);
  const [, login] = await race('audit_log', [
    () => clerk.send('POST /api/Account/totp/confirm', { otp: app.code() }),
    () => site.guest.send('POST /api/Account/login', { email: clerk.email, password: PASSWORD }),
  ]);
  expect(login.code).toBe('auth.otpNeeded');
});
