// The HTTP client that makes the load. It shares the machine with the servers, and `fetch` would use several times the
// CPU.
import { Agent, request } from 'node:http';

const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** A GET, or with a body a POST. Throws unless the status is 200. */
export function callJson(url, { token, body } = {}) {
  const headers = {};
  if (token) headers.authorization = `Bearer ${token}`;
  if (body) headers['content-type'] = 'application/json';

  return new Promise((resolve, reject) => {
    request(url, { agent, headers, method: body ? 'POST' : 'GET' }, (response) => {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      response.on('end', () => {
        const text = Buffer.concat(chunks).toString();
        if (response.statusCode === 200) resolve({ json: JSON.parse(text), headers: response.headers });
        else reject(new Error(`${url}: ${response.statusCode} ${text}`));
      });
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}
