import { cleanEmail } from '../../contract/rules/input.ts';
import { findUser } from '../features/accounts/queries.ts';
import { isTotpOn } from '../features/accounts/totp/queries.ts';
import { resetTotpByCommand } from '../features/auth/security/reset-totp.ts';
import { createContext, type Runtime } from '../platform/context.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { findServer } from './control/find-server.ts';
import { defineRemoteCommand } from './control/remote-command.ts';
import { readSettings } from './open.ts';
import { withStoppedApp } from './with-stopped-app.ts';

export const remoteResetTotp = defineRemoteCommand<{ email: string }>({
  name: 'reset-totp',
  run: (runtime, { options }) => reset(runtime, options.email),
});

export async function resetTotpCommand(options: { email: string; demo: boolean }): Promise<void> {
  const email = cleanEmail(options.email);
  const { config, log } = readSettings(options.demo);
  const server = await findServer(config);
  if (server) await server.run(remoteResetTotp, { email }, process.stdout);
  else await withStoppedApp(config, log, (runtime) => reset(runtime, email));
  console.log(`${email} is logged out everywhere, and can log in with the password alone to set up TOTP again.`);
}

function reset(runtime: Runtime, email: string): Promise<void> {
  return createContext(runtime).transaction(async (tx) => {
    const user = await findUser(tx, email);
    if (!user) throw new OperatorError(`No account has the email ${email}.`);
    if (!(await isTotpOn(tx, user.id))) throw new OperatorError(`${email} has no TOTP to reset.`);
    await resetTotpByCommand(tx, user.id);
  });
}
