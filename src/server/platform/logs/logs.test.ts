import { once } from 'node:events';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { endpoint } from '../../../contract/api/endpoint.ts';
import { connect, hubOf, transports } from '../../testing/hub.ts';
import { newIdNumber, PASSWORD } from '../../testing/people.ts';
import { signUpByApi } from '../../testing/sign-up.ts';
import { siteForFile } from '../../testing/site.ts';
import { route } from '../http/route.ts';

/** Mistakes that a later change could make, each of which puts what was sent into an error. */
const mistakes = {
  duplicate: (db, secret) => sql`insert into search_words values (${secret}), (${secret})`.execute(db),
  missing: (db, secret) =>
    sql`insert into codes (email, purpose, secret_hash) values ('a', 'b', ${secret})`.execute(db),
  mistyped: (db, secret) => sql`select ${secret}::text::uuid`.execute(db),
  misread: async (_db, secret) => JSON.parse(`x${secret}`),
  wrapped: (db, secret) =>
    mistakes.mistyped(db, secret).catch((cause) => Promise.reject(new Error('Outer', { cause }))),
  addressed: (_db, secret) => Promise.reject(new Error(`No answer from smtp://user:${secret}@mail/?key=${secret}`)),
};
const body = z.object({ mistake: z.string(), secret: z.string() });
const failing = route(
  endpoint({ route: 'POST /api/fail', summary: '', access: 'public', body, reply: z.null() }),
  (call) => mistakes[call.body.mistake](call.db, call.body.secret),
);

const site = siteForFile({ TAAMOL_LOG_LEVEL: 'debug' }, { moreRoutes: [failing], signUp: signUpByApi });

/** Without the numbers that we write ourselves, which could hold a code's six digits by chance. */
const logged = () => site.logs.join('').replace(/"(time|pid|responseTime|reqId|hostname)":[^,}]+/g, '');

test('at the lowest level, the log of a whole session holds no password, code, token, signature or ID number', async () => {
  const idNumber = newIdNumber();
  const worker = await site.worker({ idNumber });
  const { front } = await worker.call('GET /api/Account/ids');
  await site.guest.call(`GET ${front.url}`);

  const hub = await hubOf(site);
  for (const transport of transports) await (await connect(site, worker, transport)).connection.stop();
  // A browser sends the token in the address. The second address has no WebSocket handler, so a library logs it.
  for (const address of [hub, new URL('/api/site', hub).href]) {
    const socket = new WebSocket(`${address}?access_token=${worker.token}`);
    await once(socket, 'open');
    socket.terminate();
  }
  await site.guest.send(`GET /api/%zz/${idNumber}?access_token=${worker.token}`);

  await site.guest.call('POST /api/Account/forgetPassword', { email: worker.email });
  const { resetToken } = await site.guest.call('POST /api/Account/verfiyOtp', {
    email: worker.email,
    otp: await site.codeFor(worker.email),
  });
  const codes = await site.codesFor(worker.email);
  expect(codes).toHaveLength(2);

  expect(logged()).toMatch(/"path":"\/hubs\/chat"[^]*no websocket handler/);
  const signature = new URL(front.url, hub).searchParams.get('signature');
  const secrets = [PASSWORD, worker.token, resetToken, signature, idNumber];
  expect(secrets.filter((secret) => logged().includes(secret))).toEqual([]);
  expect(codes.filter((code) => new RegExp(`\\b${code}\\b`).test(logged()))).toEqual([]);
});

test.for(Object.keys(mistakes))('a value that is %s is not in the error that is logged', async (mistake) => {
  const { statusCode, headers } = await site.guest.send('POST /api/fail', { mistake, secret: 'sesame' });
  const [line, ...more] = site.errors.splice(0);
  expect([statusCode, more, logged().includes('sesame')]).toEqual([500, [], false]);
  expect(JSON.parse(line)).toMatchObject({
    reqId: headers['x-request-id'],
    req: { method: 'POST', path: '/api/fail' },
    err: { message: expect.any(String), stack: expect.stringMatching(/^ +at /) },
  });
});

test("a database's error keeps what is needed to find its cause", async () => {
  await site.guest.send('POST /api/fail', { mistake: 'duplicate', secret: 'sesame' });
  expect(JSON.parse(site.errors.pop()).err).toMatchObject({ code: '23505', constraint: 'search_words_pkey' });
});

test("every answer has a request id, which is the proxy's if that is sane", async () => {
  const idOf = async (url, given) =>
    (await site.app.http.inject({ url, headers: { 'x-request-id': given } })).headers['x-request-id'];
  for (const url of ['/healthz', '/api/nothing', '/api/%zz'])
    expect(await idOf(url, 'from-the-proxy')).toBe('from-the-proxy');
  expect(site.logs.at(-1)).toContain('"reqId":"from-the-proxy"');
  for (const given of ['', 'with spaces "and quotes"', 'x'.repeat(200)]) {
    expect(await idOf('/healthz', given)).toMatch(/^[\da-f-]{36}$/);
  }
});
