import { refusalOf } from './api.ts';
import { dropDraft, readDraft, saveDraft } from './storage/drafts.ts';

/** `crypto.randomUUID` is not available over plain HTTP. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

const keyDraftOf = (name: string) => `${name}:key`;

/**
 * Sends with an idempotency key that is kept, across reloads, until the call succeeds, so a resend makes no duplicate.
 * `about` is whatever the call depends on besides its body. A changed `about` gets a new idempotency key.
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
    // The user has now been told that the first call arrived, so the next send gets a new key.
    if (refusalOf(error)?.code === 'idempotency.keyReused') dropDraft(draft);
    throw error;
  }
}

/** Gives the next send a new idempotency key. Call it when something outside the form changes what would be sent. */
export function forgetAttempt(name: string): void {
  dropDraft(keyDraftOf(name));
}
