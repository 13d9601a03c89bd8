// An authenticator app. Its codes are worked out here from RFC 6238, so that they do not rest on the server's library.
import { createHmac } from 'node:crypto';
import { PASSWORD } from './people.ts';

export const STEP = 30_000;

const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

export const secretIn = (uri) => new URL(uri).searchParams.get('secret');

export function codeAt(secret, instant) {
  const bits = secret.replace(/./g, (letter) => BASE32.indexOf(letter).toString(2).padStart(5, '0'));
  const key = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(instant / STEP)));
  const mac = createHmac('sha1', key).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 0xf) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** Begins the set-up, and gives the app: `code(1)` is the code of the next step. */
export async function startTotp(site, person, more = {}) {
  const { uri } = await person.call('POST /api/Account/totp', { password: PASSWORD, ...more });
  return { uri, code: (steps = 0) => codeAt(secretIn(uri), site.now().getTime() + steps * STEP) };
}

/** Turns TOTP on with the code of the step before, so that this step's and the next one's are unused. */
export async function withTotp(site, person) {
  const app = await startTotp(site, person);
  const { recoveryCodes } = await person.call('POST /api/Account/totp/confirm', { otp: app.code(-1) });
  const logIn = (otp?, device = site.client()) =>
    device.send('POST /api/Account/login', { email: person.email, password: PASSWORD, otp });
  return { ...person, ...app, recoveryCodes, logIn };
}

export function securityScenes(site) {
  async function started() {
    const as = await site.staff('support');
    return { as, otp: (await startTotp(site, as)).code() };
  }

  async function confirmed() {
    const as = await withTotp(site, await site.staff('support'));
    return { as, otp: as.code() };
  }

  async function secondLogin() {
    const person = await site.customer();
    await site.logIn(person.email);
    return { person, loginId: (await person.call('GET /api/Account/logins'))[1].id };
  }

  return [
    [/totp\/confirm/, started],
    [/Account\/totp/, confirmed],
    [/people.*totp/, async () => ({ userId: (await confirmed()).as.id })],
    [/Account\/logins/, () => secondLogin().then(({ person, loginId }) => ({ as: person, loginId }))],
    [/people.*logins/, () => secondLogin().then(({ person, loginId }) => ({ userId: person.id, loginId }))],
    [/staff-security/, () => ({ isStrict: false })],
  ];
}
