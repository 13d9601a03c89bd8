import type { Envelope } from '../../contract/rules/refusals.ts';
import { correctClock } from '../i18n/clock.ts';
import { currentLang } from '../i18n/language.ts';
import { apiUrl, withFullAddresses } from './addresses.ts';
import { unanswered } from './connection.ts';
import { addressOf, clockLagOf, takeEarlyAnswer, type Values } from './early-answers.ts';
import type { Input, Reply, Route } from './endpoints.ts';
import { dropLogin, readLogin } from './login.ts';
import { askForPassword } from './password-again.ts';

const TIMEOUT_MS = 30_000;
const UPLOAD_TIMEOUT_MS = 180_000;
const SLOW_TIMEOUT_MS = 900_000;

/** A call that failed. `refusal` is absent when the answer, if there was one, was not the API's own. */
export class ApiError extends Error {
  readonly refusal: Envelope | undefined;
  /** No answer came at all, so the call may or may not have reached the server. */
  readonly isDropped: boolean;

  constructor(refusal?: Envelope, isDropped = false) {
    super(refusal?.message ?? 'No answer');
    this.refusal = refusal;
    this.isDropped = isDropped;
  }
}

export function refusalOf(error: unknown): Envelope | undefined {
  return error instanceof ApiError ? error.refusal : undefined;
}

/** Whether the refusal says that what the page shows is out of date. */
export function hasMovedOn(error: unknown): boolean {
  return [404, 409].includes(refusalOf(error)?.statusCode ?? 0);
}

/** Whether the id in a link is unknown or malformed. */
export function isAbsent(error: unknown): boolean {
  return [400, 404].includes(refusalOf(error)?.statusCode ?? 0);
}

interface Options {
  /**
   * Sends the body as a multipart form, with each field renamed by this function. A body with a file is always a form.
   */
  asForm?: (name: string) => string;
  idempotencyKey?: string;
  /** Used instead of the current login's token, just after logging in. */
  token?: string;
  /** Allows a long wait, for importing or exporting a whole catalogue. */
  isSlow?: boolean;
}

export async function api<R extends Route>(route: R, input: Input<R>, options: Options = {}): Promise<Reply<R>> {
  const { token = readLogin()?.token } = options;
  try {
    return await dataOf<Reply<R>>(await send(route, input, { ...options, token }), token);
  } catch (error) {
    if (refusalOf(error)?.code === 'auth.passwordNeeded' && (await askForPassword())) return api(route, input, options);
    throw error;
  }
}

/** Saves an answer that is a file, under the name that the server gives it. */
export async function download<R extends Route>(route: R, input: Input<R>): Promise<void> {
  const token = readLogin()?.token;
  const response = await send(route, input, { token, isSlow: true });
  if (!response?.ok) return dataOf(response, token);

  const link = document.createElement('a');
  link.download = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIMEOUT_MS);
}

/** Gives undefined when no answer came. */
async function send(
  route: Route,
  input: object,
  { asForm, idempotencyKey, token, isSlow }: Options,
): Promise<Response | undefined> {
  const { params, query, body } = input as Partial<Record<'params' | 'query' | 'body', Values>>;
  const [method, path] = route.split(' ') as [string, string];
  const isForm = asForm !== undefined || Object.values(body ?? {}).some((value) => value instanceof Blob);

  const headers = new Headers({ 'accept-language': currentLang() });
  if (token) headers.set('authorization', `Bearer ${token}`);
  if (idempotencyKey) headers.set('idempotency-key', idempotencyKey);
  if (body && !isForm) headers.set('content-type', 'application/json');

  const address = addressOf(path, params, query);
  const early = method === 'GET' ? await takeEarlyAnswer(address) : undefined;
  if (early) {
    correctClock(window.earlyClockLag ?? NaN);
    return early;
  }

  const response = await fetch(apiUrl + address, {
    method,
    headers,
    // Sends the registration cookie even to an API that is hosted apart.
    credentials: 'include',
    body: body && (isForm ? toForm(body, asForm) : JSON.stringify(body)),
    signal: AbortSignal.timeout(isSlow ? SLOW_TIMEOUT_MS : isForm ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
  }).catch(() => undefined);
  if (response) correctClock(clockLagOf(response));
  unanswered.set(response ? 0 : unanswered.get() + 1);
  return response;
}

async function dataOf<Data>(response: Response | undefined, token: string | undefined): Promise<Data> {
  const envelope = withFullAddresses(await response?.json().catch(() => undefined)) as Envelope<Data> | undefined;
  if (envelope?.success) return envelope.data;
  if (envelope?.code === 'auth.required') dropLogin(token);
  throw new ApiError(envelope?.message ? envelope : undefined, !response);
}

function toForm(body: object, nameOf = (name: string) => name): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(body) as [string, Values[string] | object][]) {
    if (value instanceof Blob) form.set(nameOf(name), value);
    else if (value && typeof value === 'object') form.set(nameOf(name), JSON.stringify(value));
    else if (value !== undefined) form.set(nameOf(name), String(value ?? ''));
  }
  return form;
}
