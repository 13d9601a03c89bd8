import * as logins from '../../../../contract/api/accounts/logins.ts';
import * as totp from '../../../../contract/api/accounts/totp.ts';
import { getStaffSecurity, setStaffSecurity } from '../../../../contract/api/settings/security.ts';
import { route } from '../../../platform/http/route.ts';
import { lockAccount } from '../../accounts/lock-account.ts';
import { endOtherLogins } from '../../accounts/logins.ts';
import { requireConfirmedIfStrict } from '../../accounts/sensitive-steps.ts';
import { confirmTotp } from '../../accounts/totp/confirm-totp.ts';
import { readTotpState } from '../../accounts/totp/queries.ts';
import { turnOffTotp } from '../../accounts/totp/remove-totp.ts';
import { renewRecoveryCodes } from '../../accounts/totp/renew-recovery-codes.ts';
import { startTotp } from '../../accounts/totp/start-totp.ts';
import { audit } from '../../audit/audit.ts';
import { endLogin, listLogins } from './open-logins.ts';
import { resetTotpByOwner } from './reset-totp.ts';
import { readStaffSecurity, setStrictSecurity } from './strict-security.ts';

export const securityRoutes = [
  route(totp.getTotp, (call) => readTotpState(call, call.user.id)),
  route(totp.startTotp, (call) => startTotp(call, call.body)),
  route(totp.confirmTotp, (call) => confirmTotp(call, call.body.otp)),
  route(totp.renewRecoveryCodes, (call) => renewRecoveryCodes(call, call.body)),
  route(totp.turnOffTotp, (call) => turnOffTotp(call, call.body)),

  route(totp.getStaffTotp, (call) => readTotpState(call, call.params.userId)),
  route(totp.resetStaffTotp, (call) =>
    call.transaction(async (tx) => {
      await requireConfirmedIfStrict(tx, call);
      await resetTotpByOwner(tx, call.user, call.params.userId);
    }),
  ),

  route(logins.listOwnLogins, (call) => listLogins(call, call.user.id, call.bearerToken)),
  route(logins.endOwnLogin, ({ transaction, user, params }) =>
    transaction((tx) => endLogin(tx, user.id, params.loginId)),
  ),
  route(logins.endOwnOtherLogins, ({ transaction, user, bearerToken = '' }) =>
    transaction((tx) => endOtherLogins(tx, user.id, bearerToken)),
  ),

  route(logins.listPersonLogins, (call) => listLogins(call, call.params.userId, call.bearerToken)),
  route(logins.endPersonLogin, ({ transaction, user, params: { userId, loginId } }) =>
    transaction(async (tx) => {
      await lockAccount(tx, userId);
      await endLogin(tx, userId, loginId);
      await audit(tx, user.id, 'account.endLogin', userId);
    }),
  ),
  route(logins.endPersonLogins, ({ transaction, user, params: { userId }, bearerToken = '' }) =>
    transaction(async (tx) => {
      await lockAccount(tx, userId);
      await endOtherLogins(tx, userId, bearerToken);
      await audit(tx, user.id, 'account.endLogins', userId);
    }),
  ),

  route(getStaffSecurity, readStaffSecurity),
  route(setStaffSecurity, async (call) => {
    await setStrictSecurity(call, call.body.isStrict);
    return readStaffSecurity(call);
  }),
];
