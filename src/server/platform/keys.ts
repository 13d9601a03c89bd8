import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';

const SEAL_FORMAT = 1;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export type Keys = ReturnType<typeof deriveKeys>;

/** Derives every key from the store's secret. Sealed and signed data is stored, so these formats cannot change. */
export function deriveKeys(secret: string) {
  const derive = (use: string) => Buffer.from(hkdfSync('sha256', secret, 'taamol', use, 32));
  const signingKey = derive('sign');
  const sealingKey = derive('seal');

  /** A keyed hash. The first part names the purpose, so that one kind of signature cannot pass for another. */
  const sign = (...parts: (string | number)[]) =>
    createHmac('sha256', signingKey).update(JSON.stringify(parts)).digest('base64url');

  /** AES-256-GCM, laid out as format byte, nonce, ciphertext, tag. */
  function seal(plain: Uint8Array): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', sealingKey, nonce);
    return Buffer.concat([Buffer.of(SEAL_FORMAT), nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  }

  function unseal(stored: Buffer): Buffer {
    if (stored[0] !== SEAL_FORMAT) throw new Error('Sealed data is in an unknown format');
    const sealed = stored.subarray(1);
    const decipher = createDecipheriv('aes-256-gcm', sealingKey, sealed.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  }

  return {
    fingerprint: derive('fingerprint').toString('hex', 0, 8),
    /** The Web Push key. Browsers' subscriptions stop working if it changes. */
    vapidKey: derive('vapid'),
    sign,
    seal,
    unseal,
    sealText: (text: string) => seal(Buffer.from(text)).toString('base64'),
    unsealText: (sealed: string) => unseal(Buffer.from(sealed, 'base64')).toString(),
  };
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('base64url');
}

/** Compares in constant time, so that timing does not reveal where two secrets differ. */
export function isSame(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(one)), Buffer.from(sha256(other)));
}
