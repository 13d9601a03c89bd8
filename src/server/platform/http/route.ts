import type { z } from 'zod';
import type { Endpoint, FileKind } from '../../../contract/api/endpoint.ts';
import type { Actor, Context } from '../context.ts';

type Part<E, Key extends string> = E extends Record<Key, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;

export interface FileAnswer {
  /** Null when there is no such file. */
  content: Buffer | null;
  cacheControl: string;
  /** With its quotes. A browser that already has this version gets no content. */
  etag?: string;
  /** The media type, for a kind of file that has several, such as audio. */
  type?: string;
  /** A file name, which makes it a download. It is not escaped, so it must never be a user's text. */
  name?: string;
}

/** For a public file whose address changes with its content. */
export function lastingFile(content: Buffer | null): FileAnswer {
  return { content, cacheControl: 'public, max-age=31536000, immutable' };
}

export interface Cookies {
  get(name: string): string | undefined;
  /** HttpOnly. A life of zero removes the cookie. */
  set(name: string, value: string, life: number): void;
}

/** One call to an endpoint: its access rule has been checked, and its input cleaned. */
export interface Call<E extends Endpoint = Endpoint> extends Context {
  user: E['access'] extends 'public' ? undefined : Actor;
  params: Part<E, 'params'>;
  query: Part<E, 'query'>;
  body: Part<E, 'body'>;
  /** What limits count the caller by: an IPv4 address, or the /64 network of an IPv6 one. */
  address: string;
  userAgent: string | undefined;
  bearerToken: string | undefined;
  cookies: Cookies;
  /** For what is not the call's own work, such as counting a try. Unlike `transaction`, it ignores the idempotency key. */
  transactionApart: Context['transaction'];
}

type Answer<E extends Endpoint> = E['reply'] extends z.ZodNull
  ? void
  : E['reply'] extends FileKind
    ? FileAnswer
    : Part<E, 'reply'>;

interface Extras<E extends Endpoint = Endpoint> {
  /** For a POST whose address a person may open. A GET changes nothing, and is sent on to this page with its query. */
  page?: string;
  /** For a public route that is polled. Its calls from an address are counted apart from that address's other calls. */
  isCountedApart?: true;
  /** For a public route. Asked when the caller's address has no calls left: true lets this call through all the same. */
  isExcused?(call: Call<E>): Promise<boolean>;
}

export interface Route extends Extras {
  endpoint: Endpoint;
  handle(call: Call): Promise<unknown>;
}

export function route<E extends Endpoint>(
  endpoint: E,
  handle: (call: Call<E>) => Promise<Answer<E>>,
  extras: Extras<E> = {},
): Route {
  return { endpoint, handle, ...extras };
}

export function methodAndPath({ route: declared }: Endpoint): [method: string, path: string] {
  return declared.split(' ') as [string, string];
}
