import * as field from '../../contract/api/fields.ts';
import { limits } from '../../contract/rules/limits.ts';
import { createApp } from '../app.ts';
import { createAdmin } from '../features/accounts/create-admin.ts';
import { hashPassword } from '../features/accounts/passwords.ts';
import { notifyOwnersAbout } from '../features/notifications/notify-owners.ts';
import { createContext, type Runtime } from '../platform/context.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { findServer } from './control/find-server.ts';
import { defineRemoteCommand } from './control/remote-command.ts';
import { open, readSettings } from './open.ts';

type NewAdmin = Parameters<typeof createAdmin>[1];

export const remoteCreateAdmin = defineRemoteCommand<NewAdmin>({
  name: 'create-admin',
  run: (runtime, { options }) => addAdmin(runtime, options),
});

export async function createAdminCommand(options: { email: string; name: string; demo: boolean }): Promise<void> {
  const { data: email } = field.email.safeParse(options.email);
  const { data: name } = field.name.safeParse(options.name);
  if (!email) throw new OperatorError('--email must be an email address.');
  if (!name) throw new OperatorError(`--name must have 1 to ${limits.nameLength} characters.`);
  const passwordHash = await hashPassword(await readPassword());

  const { config, log } = readSettings(options.demo);
  const admin = { email, name, passwordHash };
  const server = await findServer(config);
  if (server) {
    await server.run(remoteCreateAdmin, admin, process.stdout);
  } else {
    const app = await createApp(config, await open(config, log), log);
    await addAdmin(app.runtime, admin).finally(() => app.close());
  }
  console.log(`${email} is now an admin.`);
}

function addAdmin(runtime: Runtime, admin: NewAdmin): Promise<void> {
  return createContext(runtime).transaction(async (tx) => {
    const made = await createAdmin(tx, admin);
    if (!made) throw new OperatorError(`${admin.email} already has an account.`);
    await notifyOwnersAbout(tx, 'staffAdded', { id: made.id, name: admin.name, staffRole: 'owner' });
  });
}

async function readPassword(): Promise<string> {
  const password = process.env.TAAMOL_ADMIN_PASSWORD ?? (await askForPassword());
  if (!field.newPassword.safeParse(password).success) {
    throw new OperatorError(
      `The password must have ${limits.passwordMinLength} to ${limits.passwordMaxLength} characters.`,
    );
  }
  return password;
}

async function askForPassword(): Promise<string> {
  if (!process.stdin.isTTY) throw new OperatorError('There is no terminal to ask in. Set TAAMOL_ADMIN_PASSWORD.');
  const { default: promptForPassword } = await import('@inquirer/password');
  const ask = (message: string) =>
    promptForPassword({ message, mask: true }).catch(() => {
      throw new OperatorError('Cancelled.');
    });
  const password = await ask('Password');
  if (password !== (await ask('The same again'))) throw new OperatorError('The two passwords differ.');
  return password;
}
