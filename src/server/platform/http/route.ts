import type { z } from 'zod';
import type { Endpoint, FileKind } from '../../../contract/api/endpoint.ts';
import type { Actor, Context } from '../context.ts';

type Part<E, Key extends string> = E extends Record<Key, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;

export interface FileAnswer {
  /** Null when there is no such file. */
  content: Buffer | null;
  cacheControl: string;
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
  /** The caller's IP address. */
  address: string;
  bearerToken: string | undefined;
  cookies: Cookies;
}

type Answer<E extends Endpoint> = E['reply'] extends z.ZodNull
  ? void
  : E['reply'] extends FileKind
    ? FileAnswer
    : Part<E, 'reply'>;

export interface Route {
  endpoint: Endpoint;
  handle(call: Call): Promise<unknown>;
}

export function route<E extends Endpoint>(endpoint: E, handle: (call: Call<E>) => Promise<Answer<E>>): Route {
  return { endpoint, handle };
}

export function methodAndPath({ route: declared }: Endpoint): [method: string, path: string] {
  return declared.split(' ') as [string, string];
}
