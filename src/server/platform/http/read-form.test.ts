import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

test.each([
  ['POST /api/Account/Register', 'name="displayName"', 'input.tooLarge'],
  ['POST /api/voice-notes', 'name="file"; filename="a"', 'voice.tooLarge'],
])('a form that is too large and declares no length is refused before it ends: %s', async (route, part, code) => {
  const unfinished = new Readable({ read() {} });
  unfinished.push(`--b\r\nContent-Disposition: form-data; ${part}\r\n\r\n`);
  for (let megabytes = 0; megabytes < 11; megabytes += 1) unfinished.push(Buffer.alloc(2 ** 20, 'x'));

  const { http } = site.app;
  if (!http.server.listening) await http.listen({ host: '127.0.0.1', port: 0 });
  const [method, path] = route.split(' ');
  const stop = new AbortController();
  const response = await fetch(http.listeningOrigin + path, {
    method,
    headers: {
      authorization: `Bearer ${(await site.customer()).token}`,
      'content-type': 'multipart/form-data; boundary=b',
    },
    body: unfinished,
    duplex: 'half',
    signal: stop.signal,
  }).then((answer) => answer.json());
  stop.abort();
  expect(response).toMatchObject({ statusCode: 413, code });
});
