// What carries from screen to screen on the way in.
import { useSearchParams } from 'react-router';
import { readDraft, saveDraft } from '../../platform/storage/drafts.ts';

export interface Entry {
  role: 'client' | 'worker';
  section: 'services' | 'materials';
  email: string;
}

export function readEntry(): Entry {
  return { role: 'client', section: 'services', email: '', ...readDraft<Entry>('entry') };
}

export function rememberEntry(change: Partial<Entry>): void {
  saveDraft('entry', { ...readEntry(), ...change });
}

/** The task that a guest was sent to log in from, and a way to pass it on to the next screen. */
export function useReturnPath() {
  const given = useSearchParams()[0].get('next') ?? '';
  // Only a path of ours: a link must not be able to send her elsewhere after she logs in.
  const returnPath = /^\/(?![/\\])\S*$/.test(given) ? given : undefined;
  return {
    returnPath,
    keepingReturn: (path: string) =>
      returnPath ? `${path}${path.includes('?') ? '&' : '?'}next=${encodeURIComponent(returnPath)}` : path,
  };
}

/** Passed to the code screen and the new-password screen in the history entry, which survives a reload. */
export interface CodeTask {
  email: string;
  purpose: 'verifyEmail' | 'resetPassword';
  /** When a code was last sent, in milliseconds. */
  sentAt?: number;
  resetToken?: string;
}
