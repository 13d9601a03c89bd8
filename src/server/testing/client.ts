import { expect } from 'vitest';

/** A device: it calls the API as one person, and keeps its cookies. */
export function createClient(http, { token = '', address = '127.0.0.1' } = {}) {
  const cookies = {};

  /** Gives the envelope, whatever it says. */
  async function send(route, body?, headers = {}) {
    const [method, url] = route.split(' ');
    const encoded = body instanceof FormData ? new Response(body) : undefined;
    const response = await http.inject({
      method,
      url,
      cookies,
      remoteAddress: address,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(encoded && { 'content-type': encoded.headers.get('content-type') }),
        ...headers,
      },
      payload: encoded ? Buffer.from(await encoded.arrayBuffer()) : body,
    });
    for (const { name, value } of response.cookies) cookies[name] = value;

    const isJson = response.headers['content-type']?.startsWith('application/json');
    const envelope = isJson ? response.json() : { statusCode: response.statusCode, data: response.rawPayload };
    expect(envelope.statusCode).toBe(response.statusCode);
    return Object.defineProperty(envelope, 'headers', { value: response.headers });
  }

  /** Gives the data of a call that must succeed. */
  async function call(route, body?, headers = {}) {
    const envelope = await send(route, body, headers);
    if (envelope.statusCode !== 200) throw new Error(`${route} was refused: ${JSON.stringify(envelope)}`);
    return envelope.data;
  }

  return { send, call, token };
}
