// Recovery codes are all digits, so that they can be typed on any keyboard, in Arabic digits too.
import { randomInt } from 'node:crypto';
import { RECOVERY_CODE_DIGITS } from '../../../../contract/rules/logins.ts';
import type { Scope, Tx } from '../../../platform/context.ts';

const CODES_IN_A_SET = 10;

export function hashRecoveryCode({ keys }: Scope, userId: string, code: string): string {
  return keys.sign('recoveryCode', userId, code);
}

/** Returns the new codes in groups of four digits, as they are shown. Only their hashes are stored. */
export async function replaceRecoveryCodes(tx: Tx, userId: string): Promise<string[]> {
  const codes = Array.from({ length: CODES_IN_A_SET }, () =>
    String(randomInt(10 ** RECOVERY_CODE_DIGITS)).padStart(RECOVERY_CODE_DIGITS, '0'),
  );
  await tx.db
    .updateTable('totpSecrets')
    .set({ recoveryHashes: codes.map((code) => hashRecoveryCode(tx, userId, code)) })
    .where('userId', '=', userId)
    .execute();
  return codes.map((code) => code.replace(/\d{4}(?=\d)/g, '$&-'));
}
