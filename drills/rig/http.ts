import { request } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

const LONGEST_WAIT_MS = 300_000;

/** No answer came, so the call may or may not have had its effect. */
export class Unanswered extends Error {}

/** Fastify's `inject`, over a real socket, so that the tests' clients and people work on a real process. */
export function overHttp(origin) {
  async function inject({ method, url, headers, cookies, payload }) {
    const isJson = typeof payload === 'object' && !Buffer.isBuffer(payload) && !(payload instanceof Readable);
    const cookie = Object.entries(cookies)
      .map((pair) => pair.join('='))
      .join('; ');
    const options = {
      method,
      path: url,
      headers: { ...(isJson && { 'content-type': 'application/json' }), ...(cookie && { cookie }), ...headers },
      signal: AbortSignal.timeout(LONGEST_WAIT_MS),
    };

    try {
      const response = await exchange(origin, options, isJson ? JSON.stringify(payload) : payload);
      const rawPayload = await buffer(response);
      return {
        rawPayload,
        statusCode: response.statusCode,
        headers: response.headers,
        cookies: (response.headers['set-cookie'] ?? []).map(
          (line) => /^(?<name>.+?)=(?<value>[^;]*)/.exec(line).groups,
        ),
        json: () => JSON.parse(rawPayload.toString()),
      };
    } catch (cause) {
      throw new Unanswered(`${method} ${url.slice(0, 200)}: ${cause.message}`, { cause });
    }
  }
  return { inject };
}

function exchange(origin, options, body) {
  return new Promise((resolve, reject) => {
    const call = request(origin, options, resolve).on('error', reject);
    if (body instanceof Readable) {
      // As a browser does, it stops sending once it has been answered.
      call.once('response', (response) => {
        body.unpipe(call);
        response.once('end', () => call.destroy());
      });
      return void body.pipe(call);
    }
    // Node gives a DELETE's body no length by itself.
    if (body) call.setHeader('content-length', Buffer.byteLength(body));
    call.end(body);
  });
}
