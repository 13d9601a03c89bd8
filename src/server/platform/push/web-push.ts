import { createECDH } from 'node:crypto';
import { type Delivery, judge, post, type Push, PUSH_LIFE_SECONDS } from './push.ts';

export interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

export interface WebPushSettings {
  /** How a push service can reach the operator: a `mailto:` or an `https:` address. */
  subject: string;
  moreOrigins: string[];
}

const KNOWN_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|web\.push\.apple\.com|[a-z\d-]+\.notify\.windows\.com)$/;

export type WebPush = ReturnType<typeof webPush>;

export function webPush(privateKey: Buffer, { subject, moreOrigins }: WebPushSettings) {
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  const publicKey = curve.getPublicKey('base64url');
  const vapidDetails = { subject, publicKey, privateKey: privateKey.toString('base64url') };

  /** The browser chooses the address, so without this anyone could make the server call anywhere. */
  function allows(endpoint: string): boolean {
    const url = URL.parse(endpoint);
    return (
      !!url && !url.username && !url.password && (KNOWN_SERVICES.test(url.origin) || moreOrigins.includes(url.origin))
    );
  }

  return {
    publicKey,
    allows,

    async send(subscription: Subscription, push: Push): Promise<Delivery> {
      if (!allows(subscription.endpoint)) return { outcome: 'gone' };
      const { generateRequestDetails } = await import('web-push');
      const options = { vapidDetails, TTL: PUSH_LIFE_SECONDS, urgency: 'high' } as const;
      const { headers, body } = generateRequestDetails(subscription, JSON.stringify(push), options);
      const response = await post(subscription.endpoint, headers, body);
      await response?.body?.cancel();
      return [404, 410].includes(response?.status ?? 0) ? { outcome: 'gone' } : judge(response);
    },
  };
}

/** Whether a push can be encrypted with these keys. */
export function areSoundKeys({ p256dh, auth }: Subscription['keys']): boolean {
  try {
    const point = Buffer.from(p256dh, 'base64url');
    const curve = createECDH('prime256v1');
    curve.generateKeys();
    curve.computeSecret(point);
    return point.length === 65 && Buffer.from(auth, 'base64url').length >= 16;
  } catch {
    return false;
  }
}
