import { pino } from 'pino';
import { readConfig } from '../config.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { openStore } from '../store.ts';

const FOLDER_FAULTS = new Set(['EACCES', 'EEXIST', 'ENOENT', 'ENOTDIR', 'EPERM', 'EROFS']);

/** What every command starts with. */
export async function open(isDemo: boolean) {
  const config = readConfig(process.env, { isDemo });
  const log = pino({ level: config.logLevel, serializers: { req: describeCall } });
  const store = await openStore(config, log).catch((error: NodeJS.ErrnoException) => {
    throw FOLDER_FAULTS.has(error.code ?? '')
      ? new OperatorError(`TAAMOL_DATA_DIR cannot be used: ${error.message}`)
      : error;
  });

  if (store.newSecretFile && !isDemo) {
    console.log(`A secret was made in ${store.newSecretFile}. Keep a copy: without it, the store cannot be opened.`);
  }
  return { config, log, store };
}

/** Without the query, which can hold a file's signature or, on the hub, a token. */
function describeCall({ method, url }: { method: string; url: string }) {
  return { method, path: url.split('?')[0] };
}
