// Erases the accounts that a restore has brought back.
import { sql } from 'kysely';
import * as field from '../../../contract/api/fields.ts';
import type { Obstacles } from '../../../contract/api/privacy/privacy.ts';
import type { Context, Scope, Tx } from '../../platform/context.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import { lockAccountToErase, takeTurnToClose } from '../accounts/lock-account.ts';
import { selectUserByEmail } from '../accounts/queries.ts';
import { lockIfWorker } from '../workers/lock-worker.ts';
import { type Deletion, listRecordedIds, readDeletion } from './deletion-records.ts';
import { eraseForGood } from './erase-person.ts';
import { readObstacles } from './obstacles.ts';

export interface ToErase {
  /** Ids or emails that the operator gave. */
  named: string[];
  /** Those that a later backup shows. */
  deletions: Deletion[];
  dryRun: boolean;
}

export interface ErasedAccount {
  id: string;
  role: string;
  /** Its email, or else its login number, or else its owner's name. */
  loginName: string;
  /** What the backup has open for it, which would have stopped an ordinary deletion. */
  obstacles: Obstacles;
}

/** Those of these accounts that exist, and have not been deleted. */
export function findUndeleted({ db }: Pick<Scope, 'db'>, ids: string[]) {
  return db
    .selectFrom('users')
    .select(['id', 'role', sql<string>`coalesce(email, login_phone, name)`.as('loginName')])
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .where('deletedAt', 'is', null)
    .orderBy('loginName')
    .execute();
}

/** Takes the accounts that are asked for, and every one whose deletion the file store records. It can be run again. */
export async function eraseRestored(context: Context, wanted: ToErase): Promise<ErasedAccount[]> {
  const ids = [
    ...(await findNamed(context, wanted.named)),
    ...wanted.deletions.map(({ userId }) => userId),
    ...(await listRecordedIds(context.files)),
  ];
  const erased: ErasedAccount[] = [];
  for (const account of await findUndeleted(context, ids)) {
    const deletion =
      wanted.deletions.find(({ userId }) => userId === account.id) ?? (await readDeletion(context.files, account.id));
    erased.push({ ...account, obstacles: await readObstacles(context, account.id, 'admin') });
    if (!wanted.dryRun) await context.transaction((tx) => erase(tx, deletion));
  }
  return erased;
}

/** An unknown id may be of an account that was made after the backup. An unknown email may be a typing mistake. */
async function findNamed({ db }: Scope, named: string[]): Promise<string[]> {
  const ids: string[] = [];
  for (const text of named) {
    const id = field.uuid.safeParse(text).data;
    const email = field.email.safeParse(text).data;
    const found = id ?? (email && (await selectUserByEmail(db, email).executeTakeFirst())?.id);
    if (!found)
      throw new OperatorError(`${text} is not an id, and no account has it as its email. Nothing was erased.`);
    ids.push(found);
  }
  return ids;
}

/**
 * Unlike an ordinary deletion, it mails nobody, and an open job or order is no obstacle: that had ended by the time of
 * the real deletion, and only the backup has it open.
 */
async function erase(tx: Tx, { userId, wasSuspended }: Deletion): Promise<void> {
  await takeTurnToClose(tx);
  await lockIfWorker(tx, userId);
  const account = await lockAccountToErase(tx, userId);
  await eraseForGood(tx, { ...account, suspendedAt: account.suspendedAt ?? (wasSuspended ? tx.now : null) });
}
