import { backupTask } from './backup.ts';
import { createAdminTask } from './create-admin.ts';
import { importTask } from './import.ts';

/** What a server on the embedded database does for other commands, which cannot open it meanwhile. */
export const tasks = [backupTask, createAdminTask, importTask];
