import { useEffect } from 'react';
import type { Login } from '../../../contract/api/accounts/accounts.ts';
import { useRecordedLanguage } from '../../features/accounts/api.ts';
import { useLiveChat } from '../../features/chat/live.ts';
import { useLiveNotifications } from '../../features/notifications/live.ts';
import { isLive } from '../../platform/connection.ts';
import { keepConnected, useHubEvent } from '../../platform/hub.ts';
import { rereadWatched } from '../../platform/queries.ts';

/** Whatever stays live for as long as someone is logged in. */
export function Live({ login: { token, userId } }: { login: Login }) {
  useEffect(() => keepConnected(token), [token]);
  // The hub replays nothing. And if it has closed because the login ended, this is how the page finds out.
  useEffect(() => isLive.subscribe(() => navigator.onLine && rereadWatched()), []);
  useHubEvent('Refetch', rereadWatched);
  useLiveNotifications();
  useLiveChat(userId);
  useRecordedLanguage();
  return null;
}
