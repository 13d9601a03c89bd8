// The secret in a link that opens without a login.
import { randomBytes } from 'node:crypto';
import { cleanExact } from '../../contract/rules/input.ts';
import { type Keys, sha256 } from './keys.ts';

/** The hash finds its row, and the sealed copy lets its owner share it again. */
export function newLinkToken(keys: Keys): { tokenHash: string; sealedToken: string } {
  // Hexadecimal, since WhatsApp reads an underscore as formatting.
  const token = randomBytes(16).toString('hex');
  return { tokenHash: sha256(token), sealedToken: keys.sealText(token) };
}

export function hashOfLinkToken(token: string): string {
  return sha256(cleanExact(token).toLowerCase());
}
