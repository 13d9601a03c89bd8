import { refusalOf } from './api.ts';
import { dropDraft, readDraft, saveDraft } from './storage/drafts.ts';

/** Not randomUUID, which plain HTTP does not have. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

const keyDraftOf = (name: string) => `${name}:key`;

/**
 * Sends with an idempotency key that lasts, across reloads, until the server has answered. So a resend cannot make two.
 * `about` is whatever the call depends on besides its body: when that differs, it is a new wish.
 */
export async function sendOnce<Result>(
  name: string,
  send: (idempotencyKey: string) => Promise<Result>,
  about?: string,
): Promise<Result> {
  const draft = keyDraftOf(name);
  const earlier = readDraft<{ key: string; about: string }>(draft);
  const key = (earlier.about === about && earlier.key) || newKey();
  saveDraft(draft, { key, about });
  try {
    const result = await send(key);
    dropDraft(draft);
    return result;
  } catch (error) {
    // She has now been told that the first one arrived. Sending again is a new wish.
    if (refusalOf(error)?.code === 'idempotency.keyReused') dropDraft(draft);
    throw error;
  }
}

/** For when what would be sent has changed outside the form, so that sending is a new wish. */
export function forgetAttempt(name: string): void {
  dropDraft(keyDraftOf(name));
}
