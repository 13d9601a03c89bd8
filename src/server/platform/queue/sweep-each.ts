import type { Context, Tx } from '../context.ts';

/**
 * Gives each id its own transaction, so that one that fails holds back no other, and the next sweep tries it again.
 * `act` must look again under its lock, since someone may have acted after the ids were read.
 */
export async function sweepEach<Id>(
  { transaction, log }: Context,
  ids: Id[],
  act: (tx: Tx, id: Id) => Promise<void>,
  failure: string,
): Promise<void> {
  for (const id of ids)
    await transaction((tx) => act(tx, id)).catch((error: unknown) => log.error({ err: error, id }, failure));
}
