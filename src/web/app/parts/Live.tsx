import { useEffect } from 'react';
import type { Login } from '../../../contract/api/accounts/accounts.ts';
import { useRecordedLanguage } from '../../features/accounts/api.ts';
import { useLiveChat } from '../../features/chat/live.ts';
import { useLiveNotifications } from '../../features/notifications/live.ts';
import { isLive } from '../../platform/connection.ts';
import { keepConnected, useHubEvent } from '../../platform/hub.ts';
import { rereadWatched } from '../../platform/queries.ts';

/** Keeps the hub connected, and notices and chat up to date, while a user is logged in. */
export function Live({ login: { token, userId } }: { login: Login }) {
  useEffect(() => keepConnected(token), [token]);
  // The hub does not replay missed events, so data is read again when the connection changes. If the hub closed because
  // the login ended, that read is also how the page finds out.
  useEffect(() => isLive.subscribe(() => navigator.onLine && rereadWatched()), []);
  useHubEvent('Refetch', rereadWatched);
  useLiveNotifications();
  useLiveChat(userId);
  useRecordedLanguage();
  return null;
}
