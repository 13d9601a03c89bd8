// A guest's drafts have names of their own. The drafts of a user whose login ended stay on the device, and a guest
// must neither see nor send those.
import { del, get, keys, set } from 'idb-keyval';
import type { Login } from '../../../contract/api/accounts/accounts.ts';
import { forgetAttempt } from '../../platform/once.ts';
import { draftNames, dropDraft, readDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { VOICE_SUFFIX } from './device-keys.ts';

const PREFIX = 'guest:';

export const guestDraftOf = (draft: string) => PREFIX + draft;
export const isGuestDraft = (name: string) => name.startsWith(PREFIX);

/** The names under which IndexedDB holds something. Private browsing may have no IndexedDB. */
export const unsentNames = () => keys<string>().catch((): string[] => []);

/**
 * Makes the guest's drafts the user's, with their photos and recordings. Where the user has a draft of the same form,
 * the guest's replaces it only if something was written in it, and otherwise adds only its coupon. A request
 * stays the guest's unless the user is a customer.
 */
export async function adoptGuestDrafts({ role }: Login): Promise<void> {
  const withMedia = (await unsentNames()).map((name) => name.replace(VOICE_SUFFIX, ''));
  const names = new Set([...draftNames(), ...withMedia]);
  for (const name of [...names].filter(isGuestDraft)) {
    const own = name.slice(PREFIX.length);
    if (role !== 'Customer' && own.startsWith('request:')) continue;
    const isTaken = !names.has(own) || withMedia.includes(name) || hasWriting(name);
    if (isTaken) {
      saveDraft(own, readDraft(name));
      forgetAttempt(own);
    } else keepCoupon(name, own);
    dropDraft(name);
    for (const part of ['', VOICE_SUFFIX]) {
      await moveUnsent(name + part, isTaken ? own + part : undefined).catch(() => undefined);
    }
  }
}

/** Opening a form is enough to make a draft, of the trade or the place that was picked on the way. */
function hasWriting(name: string): boolean {
  const { description, address, fullName } = readDraft<Record<string, string>>(name);
  return [description, address, fullName].some(Boolean);
}

function keepCoupon(from: string, to: string): void {
  const { couponCode } = readDraft<{ couponCode: string }>(from);
  if (couponCode) saveDraft(to, { ...readDraft(to), couponCode });
}

async function moveUnsent(from: string, to: string | undefined): Promise<void> {
  const kept = await get<unknown>(from);
  if (to) await (kept ? set(to, kept) : del(to));
  await del(from);
}
