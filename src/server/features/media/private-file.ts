import type { FileAnswer } from '../../platform/http/route.ts';

/** The browser must not keep a private file on disk, where it would outlive the login. */
export function privateFile(content: Buffer | null, type?: string): FileAnswer {
  return { content, type, cacheControl: 'no-store' };
}
