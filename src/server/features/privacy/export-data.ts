import { strToU8, type Zippable, zipSync } from 'fflate';
import pLimit from 'p-limit';
import { cairoDay } from '../../../contract/rules/cairo-time.ts';
import type { Actor, Context } from '../../platform/context.ts';
import type { FileAnswer } from '../../platform/http/route.ts';
import { Refusal } from '../../platform/refusal.ts';
import { exportAccount } from '../accounts/personal-data.ts';
import { audit } from '../audit/audit.ts';
import { gatherFiles, gatherRecords } from './gather-person.ts';

/** The archive is made in memory, so its files are capped, and one is made at a time. */
const MOST_FILE_BYTES = 100 * 2 ** 20;
const oneAtATime = pLimit(1);

/** For the account's owner or, once the account is suspended, for an admin. An admin's copy leaves out the chats. */
export async function exportData(context: Context, by: Actor, userId: string): Promise<FileAnswer> {
  const isOwn = by.id === userId;
  const account = await exportAccount(context, userId);
  if (!isOwn && !account.suspendedAt) throw new Refusal('account.notSuspended');
  await audit(context, by.id, 'account.export', userId);
  if (!isOwn && account.role === 'Worker') await audit(context, by.id, 'idImage.view', userId, { side: 'both' });

  return oneAtATime(async () => {
    const options = { withChats: isOwn };
    const { files, filesLeftOut } = await readFiles(context, await gatherFiles(context, userId, options));
    const data = { exportedAt: context.now, ...(await gatherRecords(context, account, options)), filesLeftOut };
    // Not compressed: pictures and sound already are.
    const content = zipSync({ 'data.json': strToU8(JSON.stringify(data, null, 2)), ...files }, { level: 0 });
    const name = `my-data-${cairoDay(context.now)}.zip`;
    return { content: Buffer.from(content.buffer), cacheControl: 'no-store', name };
  });
}

async function readFiles({ files: store, keys }: Context, paths: string[]) {
  const files: Zippable = {};
  const filesLeftOut: string[] = [];
  let bytes = 0;
  for (const path of paths) {
    const stored = bytes < MOST_FILE_BYTES ? await store.read(path) : null;
    if (!stored) filesLeftOut.push(path);
    else if (path.endsWith('.sealed')) files[path.replace(/sealed$/, 'webp')] = keys.unseal(stored);
    else files[path] = stored;
    bytes += stored?.length ?? 0;
  }
  return { files, filesLeftOut };
}
