import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Config } from './config.ts';
import { createDb, type Db } from './platform/db/database.ts';
import { DatabaseUnavailable, type Engine } from './platform/db/engine.ts';
import { migrate } from './platform/db/migrate.ts';
import type { FileStore } from './platform/files/file-store.ts';
import { folderStore } from './platform/files/folder-store.ts';
import { s3Store } from './platform/files/s3-store.ts';
import { deriveKeys } from './platform/keys.ts';
import { OperatorError } from './platform/operator-error.ts';
import { readOrMakeSecret } from './platform/secret.ts';

export type Store = Awaited<ReturnType<typeof openStore>>;

/** The database, migrated, with the files and the keys that belong to it. */
export async function openStore(config: Config, log: Logger) {
  const engine = await openEngine(config, log);
  try {
    const db = createDb(engine);
    await migrate(db);
    const { secret, newFile } = config.secret ? { secret: config.secret } : await readOrMakeSecret(config.dataDir);
    const keys = deriveKeys(secret);
    await checkIdentity(db, config.isDemo, keys.fingerprint);
    return { engine, db, keys, files: openFiles(config), newSecretFile: newFile };
  } catch (error) {
    await engine.end();
    if (!(error instanceof DatabaseUnavailable)) throw error;
    throw new OperatorError(`The database at DATABASE_URL cannot be used: ${error.message}`);
  }
}

function openFiles({ bucket, dataDir }: Config): FileStore {
  return bucket ? s3Store(bucket) : folderStore(join(dataDir, 'files'));
}

/** Each driver is loaded only when it is used: the embedded one is large. */
async function openEngine({ databaseUrl, dataDir }: Config, log: Logger): Promise<Engine> {
  if (databaseUrl) return (await import('./platform/db/server-engine.ts')).openServerEngine(databaseUrl, log);
  return (await import('./platform/db/embedded-engine.ts')).openEmbeddedEngine(dataDir, log);
}

async function checkIdentity(db: Db, isDemo: boolean, secretFingerprint: string): Promise<void> {
  await db
    .insertInto('store')
    .values({ isDemo, secretFingerprint, createdAt: new Date() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const store = await db.selectFrom('store').selectAll().executeTakeFirstOrThrow();

  if (store.isDemo !== isDemo) {
    throw new OperatorError(
      store.isDemo
        ? 'This is a demo store, whose passwords are public. Add --demo, or choose another TAAMOL_DATA_DIR or DATABASE_URL.'
        : 'This is a real store, and the demo would open its mail to everyone. Leave out --demo, or choose another TAAMOL_DATA_DIR or DATABASE_URL.',
    );
  }
  if (store.secretFingerprint !== secretFingerprint) {
    throw new OperatorError(
      'This store was made with another secret. Set TAAMOL_SECRET to it, or put its secret.key back.',
    );
  }
}
