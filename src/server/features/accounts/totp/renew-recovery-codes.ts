import type { BothFactors } from '../../../../contract/api/accounts/totp.ts';
import { audit } from '../../audit/audit.ts';
import type { LoginContext } from '../sensitive-steps.ts';
import { replaceRecoveryCodes } from './recovery-codes.ts';
import { withBothFactors } from './with-code.ts';

export function renewRecoveryCodes(call: LoginContext, factors: BothFactors): Promise<{ recoveryCodes: string[] }> {
  return withBothFactors(call, factors, async (tx, { id }) => {
    await audit(tx, id, 'totp.renewCodes', id);
    return { recoveryCodes: await replaceRecoveryCodes(tx, id) };
  });
}
