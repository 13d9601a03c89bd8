import { Command } from 'commander';
import { version } from '../platform/version.ts';
import type { EraseFlags } from './erase-again.ts';
import { explain } from './explain.ts';
import type { ImportFlags } from './import.ts';

const program = new Command('taamol').description('Taamol, a marketplace for home services').version(version);

program
  .command('serve')
  .description('migrate, then serve the web app and the API on one port')
  .option('--demo', 'use a demo store, seeded once, whose mail goes to an inbox page', false)
  .action(async (options: { demo: boolean }) => (await import('./serve.ts')).serve(options));

const admin = program.command('admin').description('manage admins');

admin
  .command('create')
  .description('make an admin, with the password from a prompt or TAAMOL_ADMIN_PASSWORD')
  .requiredOption('--email <email>', 'the address to log in with')
  .option('--name <name>', 'the name shown in the console', 'Admin')
  .option('--demo', 'in the demo store', false)
  .action(async (options: { email: string; name: string; demo: boolean }) =>
    (await import('./create-admin.ts')).createAdminCommand(options),
  );

admin
  .command('reset-totp')
  .description("remove a staff member's TOTP and recovery codes, and end their logins")
  .requiredOption('--email <email>', 'the address that they log in with')
  .option('--demo', 'in the demo store', false)
  .action(async (options: { email: string; demo: boolean }) =>
    (await import('./reset-totp.ts')).resetTotpCommand(options),
  );

program
  .command('import')
  .description('create and update products by SKU, from a CSV or xlsx catalogue')
  .argument('<file>')
  .option('--dry-run', 'say what would happen, and change nothing', false)
  .option('--skip-problems', 'import the other rows when some have problems', false)
  .option('--demo', 'into the demo store', false)
  .action(async (file: string, flags: ImportFlags) => (await import('./import.ts')).importCommand(file, flags));

program
  .command('backup')
  .description('write the rows, the files and the waiting jobs to one archive, while the site runs')
  .argument('<file>')
  .option('--demo', 'of the demo store', false)
  .action(async (file: string, flags: { demo: boolean }) => (await import('./backup.ts')).backupCommand(file, flags));

program
  .command('restore')
  .description('fill a store that has no users from a backup, on either database')
  .argument('<file>')
  .option('--demo', 'into the demo store', false)
  .action(async (file: string, flags: { demo: boolean }) => (await import('./restore.ts')).restoreCommand(file, flags));

program
  .command('erase-again')
  .description('after a restore, erase the accounts that were deleted since the backup')
  .argument('[accounts...]', 'ids or emails, besides the accounts whose deletion the file store records')
  .option('--from <file>', 'also those that a later backup shows as deleted')
  .option('--dry-run', 'list the accounts, and change nothing', false)
  .option('--demo', 'in the demo store', false)
  .action(async (accounts: string[], flags: EraseFlags) =>
    (await import('./erase-again.ts')).eraseAgainCommand(accounts, flags),
  );

try {
  await program.parseAsync();
} catch (error) {
  console.error(explain(error) ?? error);
  process.exit(1);
}
