export interface Push {
  title: string;
  body: string;
  /** A path on the site. */
  link: string;
  /** A later push with the same tag takes this one's place. */
  tag: string;
  kind: string;
  lang: string;
}

export type Delivery =
  | { outcome: 'accepted' }
  /** The device no longer accepts pushes, and should be forgotten. */
  | { outcome: 'gone' }
  | { outcome: 'later'; afterSeconds: number }
  /** Our push or our settings are at fault, so the device is kept. */
  | { outcome: 'refused'; reason: string };

export const PUSH_LIFE_SECONDS = 24 * 60 * 60;

const TIMEOUT_MS = 15_000;

/** Returns undefined when no answer came. */
export function post(
  url: string,
  headers: Record<string, string>,
  body: string | Uint8Array,
): Promise<Response | undefined> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal }).catch(() => undefined);
}

/** Interprets the HTTP statuses that mean the same at every push service. */
export function judge(response: Response | undefined, detail = ''): Delivery {
  if (response?.ok) return { outcome: 'accepted' };
  if (response && response.status !== 429 && response.status < 500) {
    return { outcome: 'refused', reason: `${response.status} ${detail}`.trim() };
  }
  // In seconds, or as a date.
  const asked = response?.headers.get('retry-after') ?? '';
  const seconds = /^\d*$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000;
  return { outcome: 'later', afterSeconds: seconds || 0 };
}
