import { expect, inject, test } from 'vitest';
import { refusal, serve, taamol } from '../testing/command.ts';
import { newStore } from '../testing/databases.ts';
import { PASSWORD } from '../testing/people.ts';
import { codeAt, secretIn } from '../testing/totp.ts';

test('TOTP is reset through a running server, and with the server stopped', async () => {
  const store = await newStore(inject('stores'));
  const credentials = { email: 'boss@example.com', password: PASSWORD };
  const reset = (email = 'Boss@Example.com') => taamol(`admin reset-totp --email ${email}`, store).exit;
  let server = await serve('serve', store);
  await taamol(`admin create --email ${credentials.email}`, { ...store, TAAMOL_ADMIN_PASSWORD: PASSWORD }).exit;
  const logIn = () => server.call('POST /api/Account/login', credentials);

  async function turnOn() {
    const { token } = await logIn();
    const { uri } = await server.call('POST /api/Account/totp', credentials, token);
    await server.call('POST /api/Account/totp/confirm', { otp: codeAt(secretIn(uri), Date.now()) }, token);
    expect(await logIn()).toBeNull();
    return token;
  }

  expect(await reset('nobody@example.com')).toEqual(refusal('No account has'));
  expect(await reset()).toEqual(refusal('no TOTP'));
  const token = await turnOn();
  expect((await reset()).code).toBe(0);
  expect(await server.call('GET /api/Account/profile', undefined, token)).toBeNull();

  await turnOn();
  await server.stop('SIGTERM');
  expect((await reset()).code).toBe(0);
  server = await serve('serve', store);
  expect((await logIn()).role).toBe('Admin');
}, 180_000);
