// The courier's link. A run has one while it is out.
import { addDays, cairoDay, startOfDay } from '../../../contract/rules/cairo-time.ts';
import { LINK_EXTRA_DAYS } from '../../../contract/rules/lifecycles/run.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { hashOfLinkToken, newLinkToken } from '../../platform/link-tokens.ts';
import { beginMove, type RunRow, updateRun } from './moves.ts';

export const noLink = { tokenHash: null, sealedToken: null, linkEndsAt: null };

/** So that a run which is never closed does not show its buyers for ever. */
export function linkEndOf({ now }: Scope, day: string): Date {
  const today = cairoDay(now);
  return startOfDay(addDays(day > today ? day : today, LINK_EXTRA_DAYS + 1));
}

export function newLink(scope: Scope, day: string) {
  return { ...newLinkToken(scope.keys), linkEndsAt: linkEndOf(scope, day) };
}

/** As a path of the site. */
export function linkOf({ keys, now }: Scope, { sealedToken, linkEndsAt }: RunRow): string | null {
  return sealedToken && linkEndsAt && linkEndsAt > now ? paths.courier(keys.unsealText(sealedToken)) : null;
}

export function selectRunByLink({ db, now }: Scope, token: string) {
  return db
    .selectFrom('runs')
    .selectAll()
    .where('tokenHash', '=', hashOfLinkToken(token))
    .where('linkEndsAt', '>', now);
}

export async function replaceLink(tx: Tx, admin: Actor, id: number): Promise<void> {
  const run = await beginMove(tx, admin, id, 'replaceLink');
  await updateRun(tx, run, newLink(tx, run.day));
}
