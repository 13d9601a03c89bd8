import type { Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { selectNationalIds } from './queries.ts';

const taken = () => new Refusal('verification.idNumberTaken');

/**
 * Reserves a locked worker's approved ID number for that account. An unclaimed account reserves nothing until its claim,
 * so that an enrolment never keeps a worker from registering alone.
 */
export async function holdIdNumber({ db }: Tx, workerId: string): Promise<void> {
  const { idNumberHash, isIdNumberTaken, isUnclaimed } = await selectNationalIds(db)
    .innerJoin('users', 'users.id', 'workers.userId')
    .select('isUnclaimed')
    .where('userId', '=', workerId)
    .executeTakeFirstOrThrow();
  if (isIdNumberTaken) throw taken();
  if (isUnclaimed || idNumberHash === null) return;

  await db
    .insertInto('idNumberClaims')
    .values({ idNumberHash, workerId })
    .onConflict((conflict) => conflict.doNothing())
    .returning('workerId')
    .executeTakeFirstOrThrow(taken);
}
