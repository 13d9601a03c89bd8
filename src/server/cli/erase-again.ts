import type { Config } from '../config.ts';
import type { Deletion } from '../features/privacy/deletion-records.ts';
import { type ErasedAccount, eraseRestored, type ToErase } from '../features/privacy/erase-restored.ts';
import { readParts } from '../platform/backup/contents.ts';
import { createContext } from '../platform/context.ts';
import { readKeys } from '../store.ts';
import { findServer } from './control/find-server.ts';
import { defineRemoteCommand } from './control/remote-command.ts';
import { readSettings } from './open.ts';
import { withStoppedApp } from './with-stopped-app.ts';

export interface EraseFlags {
  from?: string;
  dryRun: boolean;
  demo: boolean;
}

export const remoteEraseAgain = defineRemoteCommand({
  name: 'erase-again',
  // The list comes as the content, since it may be too long for an address.
  async run(runtime, { content, output }) {
    const wanted = JSON.parse(content.toString()) as ToErase;
    output.write(JSON.stringify(await eraseRestored(createContext(runtime, 'en'), wanted)));
  },
});

export async function eraseAgainCommand(named: string[], { from, dryRun, demo }: EraseFlags): Promise<void> {
  const { config, log } = readSettings(demo);
  const wanted = { named, deletions: from ? await readDeletionsIn(from, config) : [], dryRun };
  const server = await findServer(config);
  const accounts = server
    ? ((await server.ask(remoteEraseAgain, {}, Buffer.from(JSON.stringify(wanted)))) as ErasedAccount[])
    : await withStoppedApp(config, log, (runtime) => eraseRestored(createContext(runtime, 'en'), wanted));

  for (const account of accounts) console.log(describe(account, dryRun));
  if (accounts.length === 0) console.log('There is no account to erase.');
  else if (!dryRun && !server) console.log('A running server then removes their files, and ends their open requests.');
}

/** The accounts that a backup shows as deleted. */
async function readDeletionsIn(file: string, config: Config): Promise<Deletion[]> {
  const deletions: Deletion[] = [];
  let columns: string[] = [];
  for await (const part of readParts(file, await readKeys(config))) {
    if (part.kind === 'manifest') columns = part.manifest.tables.users ?? [];
    if (part.kind !== 'rows' || part.table !== 'users') continue;
    for (const row of part.rows) {
      const [userId, deletedAt, suspendedAt] = ['id', 'deleted_at', 'suspended_at'].map(
        (name) => row[columns.indexOf(name)],
      );
      if (userId && deletedAt) deletions.push({ userId, wasSuspended: !!suspendedAt });
    }
  }
  return deletions;
}

const leftOver: Record<ErasedAccount['obstacles'][number], string> = {
  job: 'an open request or job',
  order: 'an open order',
  debt: 'unpaid commission',
  payable: 'a balance that the site has yet to pay out',
  deposit: 'a deposit to return',
  warranty: 'a running warranty',
  complaint: 'an open complaint',
  clerk: 'a place on the staff',
  lastAdmin: 'no other owner, so make one with `taamol admin create`',
};

function describe({ id, role, loginName, obstacles }: ErasedAccount, dryRun: boolean): string {
  const line = `${dryRun ? 'Would erase' : 'Erased'} ${loginName} (${role}, ${id}).`;
  return obstacles.length === 0
    ? line
    : `${line} The backup has ${obstacles.map((kind) => leftOver[kind]).join('; ')}.`;
}
