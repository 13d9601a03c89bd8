// The codes of an authenticator app. The library's defaults are what every app supports: SHA-1, 6 digits, 30 seconds.
import { Secret, TOTP } from 'otpauth';
import type { Scope } from '../../../platform/context.ts';

/** A phone's clock may be off, and typing takes time. */
const STEPS_EITHER_WAY = 1;

export function makeSecret({ keys }: Scope, issuer: string, label: string): { sealed: string; uri: string } {
  // In the address, a colon parts the issuer from the label.
  const totp = new TOTP({ issuer: issuer.replaceAll(':', ' '), label, secret: new Secret() });
  return { sealed: keys.sealText(totp.secret.base32), uri: totp.toString() };
}

/** The 30-second step that has this code, if it is one of the steps around now. */
export function findStep({ keys, now }: Scope, sealedSecret: string, code: string): number | undefined {
  const timestamp = now.getTime();
  const secret = Secret.fromBase32(keys.unsealText(sealedSecret));
  const stepsAhead = TOTP.validate({ token: code, secret, timestamp, window: STEPS_EITHER_WAY });
  return stepsAhead === null ? undefined : TOTP.counter({ timestamp }) + stepsAhead;
}
