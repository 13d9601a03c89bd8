// Stand-ins on loopback for a browser's push service and for FCM. Each checks what the real one is documented to.
import { createECDH, createPublicKey, generateKeyPairSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

function claimsOf(jwt, key) {
  const [header, claims, signature] = jwt.split('.');
  const isSigned = verify('sha256', Buffer.from(`${header}.${claims}`), key, Buffer.from(signature, 'base64url'));
  return isSigned ? JSON.parse(Buffer.from(claims, 'base64url').toString()) : {};
}

export async function startPushServices() {
  const account = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const devices = new Map();
  const grants = [];

  function grant(body) {
    const form = new URLSearchParams(body.toString());
    const { scope, aud } = claimsOf(form.get('assertion'), account.publicKey);
    if (!scope?.endsWith('/firebase.messaging') || aud !== `${origin}/token`) return { status: 400 };
    grants.push(`grant-${grants.length}`);
    return { status: 200, json: { access_token: grants.at(-1), expires_in: 3600 } };
  }

  function take(device, push, status) {
    device.calls += 1;
    if (device.answers.length > 0) return device.answers.shift();
    device.pushes.push(push);
    return { status };
  }

  function byFcm({ headers }, body) {
    if (headers.authorization !== `Bearer ${grants.at(-1)}`) return { status: 401 };
    const { message } = JSON.parse(body.toString());
    return take(devices.get(message.token), message, 200);
  }

  function byWebPush({ headers, url }, body) {
    const device = devices.get(origin + url);
    const [, jwt, publicKey] = /^vapid t=(\S+), k=(\S+)$/.exec(headers.authorization);
    const point = Buffer.from(publicKey, 'base64url');
    const jwk = { kty: 'EC', crv: 'P-256', x: point.toString('base64url', 1, 33), y: point.toString('base64url', 33) };
    const { aud, sub } = claimsOf(jwt, {
      key: createPublicKey({ key: jwk, format: 'jwk' }),
      dsaEncoding: 'ieee-p1363',
    });
    if (publicKey !== device.vapidPublicKey || aud !== origin || !sub || !headers.ttl) return { status: 403 };
    const plain = ece.decrypt(body, {
      version: headers['content-encoding'],
      privateKey: device.curve,
      authSecret: device.keys.auth,
    });
    return take(device, JSON.parse(plain.toString()), 201);
  }

  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const service = request.url === '/v1/projects/demo/messages:send' ? byFcm : byWebPush;
      const { status, headers, json } = request.url === '/token' ? grant(body) : service(request, body);
      return status ? response.writeHead(status, headers).end(JSON.stringify(json)) : response.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  /** Pushes to a device get its queued `answers` first, in order. An answer with no status hangs up. */
  function addDevice(target, more = {}) {
    devices.set(target, { target, calls: 0, answers: [], pushes: [], ...more });
    return devices.get(target);
  }

  return {
    grants,
    settings: {
      WEB_PUSH_ORIGINS: origin,
      FCM_URL: origin,
      FCM_SERVICE_ACCOUNT: JSON.stringify({
        project_id: 'demo',
        client_email: 'push@example.com',
        private_key: account.privateKey.export({ type: 'pkcs8', format: 'pem' }),
        token_uri: `${origin}/token`,
      }),
    },
    phone: () => addDevice(`token-${devices.size}`),
    async browserOf(person) {
      const { vapidPublicKey } = await person.call('GET /api/notifications/settings');
      const curve = createECDH('prime256v1');
      const keys = { p256dh: curve.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
      const device = addDevice(`${origin}/web/${devices.size}`, { curve, keys, vapidPublicKey });
      await person.call('PUT /api/notifications/web-push', { endpoint: device.target, expirationTime: null, keys });
      return device;
    },
  };
}
