import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { Scope } from '../context.ts';
import { isSame } from '../keys.ts';
import { Refusal } from '../refusal.ts';

const PERIOD = 10 * MINUTE;

/**
 * The address works for 10 to 20 minutes. It changes only every 10, so that a page that polls does not load its
 * pictures again. With `state`, it works only while `checkSignature` is given the same one.
 */
export function signUrl({ keys, now }: Scope, path: string, ...state: string[]): string {
  const expires = String(((Math.floor(now.getTime() / PERIOD) + 2) * PERIOD) / 1000);
  return `${path}?expires=${expires}&signature=${keys.sign('url', path, expires, ...state)}`;
}

export interface Signed {
  expires?: string;
  signature?: string;
}

export function checkSignature(
  { keys, now }: Scope,
  path: string,
  { expires = '', signature = '' }: Signed,
  ...state: string[]
): void {
  const isGood = isSame(signature, keys.sign('url', path, expires, ...state)) && Number(expires) * 1000 > now.getTime();
  if (!isGood) throw new Refusal('file.linkExpired');
}
