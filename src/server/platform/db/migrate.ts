import { readdir, readFile } from 'node:fs/promises';
import { type Migration, Migrator, sql } from 'kysely';
import { OperatorError } from '../operator-error.ts';
import type { Db } from './database.ts';

const folder = new URL('../../migrations/', import.meta.url);

async function getMigrations(): Promise<Record<string, Migration>> {
  const migration = (file: string): Migration => ({
    async up(db) {
      await sql.raw(await readFile(new URL(file, folder), 'utf8')).execute(db);
    },
  });
  const files = (await readdir(folder)).filter((file) => file.endsWith('.sql'));
  return Object.fromEntries(files.map((file) => [file.replace('.sql', ''), migration(file)]));
}

/** Runs what is missing, in one transaction and under a lock that other processes wait for. */
export async function migrate(db: Db): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations } }).migrateToLatest();
  if (!(error instanceof Error)) return;
  if (error.message.includes('previously executed migration')) {
    throw new OperatorError('This store was last opened by a newer version of Taamol. Upgrade, then try again.');
  }
  throw error;
}
