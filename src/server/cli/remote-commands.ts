import { remoteBackup } from './backup.ts';
import { remoteCreateAdmin } from './create-admin.ts';
import { remoteEraseAgain } from './erase-again.ts';
import { remoteImport } from './import.ts';
import { remoteResetTotp } from './reset-totp.ts';

/** The commands that a server on the embedded database runs for the CLI, which cannot open that database meanwhile. */
export const remoteCommands = [remoteBackup, remoteCreateAdmin, remoteEraseAgain, remoteImport, remoteResetTotp];
