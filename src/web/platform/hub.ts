// The app's one connection to the hub. It is in a chunk of its own, which guests never load.
import { type HubConnection, HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { useEffect, useEffectEvent } from 'react';
import { HUB_PATH, type HubEvents } from '../../contract/rules/hub.ts';
import { type RefusalCode, refusalStatuses } from '../../contract/rules/refusals.ts';
import { currentLang } from '../i18n/language.ts';
import { apiUrl, withFullAddresses } from './addresses.ts';
import { ApiError } from './api.ts';
import { isLive, isOnline, isVisible } from './connection.ts';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
const eventNames: (keyof HubEvents)[] = ['ReceiveMessages', 'ReceiveNotification', 'ChatRead', 'Refetch'];

const events = new EventTarget();
let current: HubConnection | undefined;

/** Connects, and keeps reconnecting until the returned function is called. SignalR's own retries stop after four. */
export function keepConnected(token: string): () => void {
  let failures = 0;
  let timer: number | undefined;

  function drop(): void {
    clearTimeout(timer);
    void current?.stop();
    current = undefined;
    isLive.set(false);
  }

  function connect(): void {
    drop();
    if (!isOnline.get()) return;
    const connection = (current = build(token));

    function retry(): void {
      if (current !== connection) return;
      drop();
      // The wait is random, so that the phones do not all reconnect to a restarted server at once.
      const wait = Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
      timer = setTimeout(connect, wait);
    }
    function goLive(): void {
      failures = 0;
      if (current === connection) isLive.set(true);
    }
    connection.onclose(retry);
    connection.start().then(goLive, retry);
  }

  // A phone freezes a hidden page and its timers, so the page reconnects when it is shown again.
  const subscriptions = [
    isVisible.subscribe(() => isVisible.get() && !current && connect()),
    isOnline.subscribe(connect),
  ];
  connect();

  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    drop();
  };
}

function build(token: string): HubConnection {
  const connection = new HubConnectionBuilder()
    .withUrl(apiUrl + HUB_PATH, { accessTokenFactory: () => token, headers: { 'accept-language': currentLang() } })
    .configureLogging(LogLevel.None)
    .build();
  for (const name of eventNames)
    connection.on(
      name,
      (detail: unknown) => void events.dispatchEvent(new CustomEvent(name, { detail: withFullAddresses(detail) })),
    );
  return connection;
}

/** Fails as `api` does: with the server's refusal, or without one when no answer came. */
export async function invoke<Result = void>(method: string, ...args: unknown[]): Promise<Result> {
  if (!current) throw new ApiError();
  return current.invoke<Result>(method, ...args).then(withFullAddresses, (error: Error) => {
    const [, name = '', message = ''] = /^([\w.]+): (.+)/s.exec(error.message) ?? [];
    if (!Object.hasOwn(refusalStatuses, name)) throw new ApiError();
    const code = name as RefusalCode;
    throw new ApiError({ success: false, statusCode: refusalStatuses[code], code, message, data: null });
  });
}

export function useHubEvent<Name extends keyof HubEvents>(
  name: Name,
  handle: (argument: HubEvents[Name]) => void,
): void {
  const onEvent = useEffectEvent((event: Event) => handle((event as CustomEvent<HubEvents[Name]>).detail));
  useEffect(() => {
    const listener = (event: Event) => onEvent(event);
    events.addEventListener(name, listener);
    return () => events.removeEventListener(name, listener);
  }, [name]);
}
