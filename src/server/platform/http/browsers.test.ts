// What browsers are told: who may call from where, and what a page may load.
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { hubOf } from '../../testing/hub.ts';
import { registration } from '../../testing/people.ts';
import { siteForFile } from '../../testing/site.ts';

const [WEB, PARTNER, STRANGER] = ['https://example.com', 'https://partner.example', 'https://example.com.evil.example'];

/** The status of the answer to a WebSocket that a page at this origin opens. */
async function openSocket(site, token, origin) {
  const socket = new WebSocket(`${await hubOf(site)}?access_token=${token}`, { origin });
  const status = await new Promise((resolve) => {
    socket.once('open', () => resolve(101)).once('error', ({ message }) => resolve(Number(/\d{3}/.exec(message))));
  });
  socket.terminate();
  return status;
}

describe('a site that serves its own web app', () => {
  const site = siteForFile();

  test.for(['/', '/api/site', '/api/nothing'])(
    '%s comes with strict headers, and is open to no other origin',
    async (url) => {
      const { headers } = await site.app.http.inject({ url, headers: { origin: WEB } });
      expect(headers).toMatchObject({
        'x-frame-options': 'DENY',
        'x-content-type-options': 'nosniff',
        'referrer-policy': 'no-referrer',
        'cross-origin-resource-policy': 'same-origin',
        'permissions-policy': expect.stringContaining('microphone=(self)'),
        'content-security-policy': expect.stringMatching(
          /^default-src 'none';script-src 'self'( 'sha256-[^']+')?;.*frame-ancestors 'none'$/,
        ),
      });
      expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|https:/);
      expect(Object.keys(headers).filter((name) => /^(access-control|strict-transport)/.test(name))).toEqual([]);
    },
  );

  test('its WebSocket opens to its own page and to an app, and not to another site', async () => {
    const { token } = await site.customer();
    const origins = [new URL(await hubOf(site)).origin, undefined, 'capacitor://localhost', STRANGER];
    expect(await Promise.all(origins.map((origin) => openSocket(site, token, origin)))).toEqual([101, 101, 101, 403]);
  });
});

describe('a site whose web app is hosted apart', () => {
  const site = siteForFile({
    PUBLIC_URL: WEB,
    TAAMOL_API_URL: 'https://api.example.net',
    TAAMOL_CORS_ORIGINS: PARTNER,
  });

  test.for([
    [WEB, WEB],
    [PARTNER, PARTNER],
    [STRANGER, undefined],
    ['null', undefined],
  ])('answers %s as %s: in a preflight, a call and a refusal', async ([origin, allowed]) => {
    const asking = {
      origin,
      'access-control-request-method': 'PUT',
      'access-control-request-headers': 'authorization',
    };
    const answers = await Promise.all([
      site.app.http.inject({ method: 'OPTIONS', url: '/api/Account/profile', headers: asking }),
      site.app.http.inject({ method: 'OPTIONS', url: '/hubs/chat/negotiate', headers: asking }),
      site.app.http.inject({ url: '/api/site', headers: { origin } }),
      site.app.http.inject({ url: '/api/Account/profile', headers: { origin } }),
    ]);
    expect(answers.map(({ statusCode }) => statusCode)).toEqual([204, 204, 200, 401]);
    expect(answers.map(({ headers }) => headers['access-control-allow-origin'])).toEqual(Array(4).fill(allowed));
    expect(answers[0].headers['access-control-allow-methods']).toMatch(/PUT.*DELETE/);
    expect(answers[2].headers).toMatchObject({ vary: 'Origin', 'strict-transport-security': expect.any(String) });
  });

  test("lets the listed origins, and no other, use the hub's three transports", async () => {
    const { token } = await site.customer();
    const hub = await hubOf(site);
    async function allowedOn(accept, origin) {
      const headers = { authorization: `Bearer ${token}`, origin, accept };
      const { connectionId } = await (await fetch(`${hub}/negotiate`, { method: 'POST', headers })).json();
      const response = await fetch(`${hub}?id=${connectionId}`, { headers });
      await response.body.cancel();
      return response.headers.get('access-control-allow-origin');
    }
    const each = (origin) =>
      Promise.all([openSocket(site, token, origin), allowedOn('text/event-stream', origin), allowedOn('*/*', origin)]);
    expect([await each(PARTNER), await each(STRANGER)]).toEqual([
      [101, PARTNER, PARTNER],
      [403, null, null],
    ]);
  });

  test.for([
    [WEB, 'cross-site', /Secure; Partitioned; SameSite=None/],
    [WEB, 'same-site', /Secure; SameSite=Strict/],
    [STRANGER, 'cross-site', /Secure; SameSite=Strict/],
  ])('gives %s, %s, a cookie that is %s', async ([origin, relation, attributes]) => {
    const from = { origin, 'sec-fetch-site': relation };
    const { headers } = await site.client().send('POST /api/Account/Register', registration(), from);
    expect(headers['set-cookie']).toMatch(attributes);
  });
});
