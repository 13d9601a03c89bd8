import { useEffect } from 'react';
import type { Login } from '../../../contract/api/accounts/accounts.ts';
import { useProfile, useRecordedLanguage } from '../../features/accounts/api.ts';
import { useLiveChat } from '../../features/chat/live.ts';
import { useLiveNotifications } from '../../features/notifications/live.ts';
import { IncomingCalls } from '../../features/requests/urgent/IncomingCalls.tsx';
import { isLive } from '../../platform/connection.ts';
import { keepConnected, useHubEvent } from '../../platform/hub.ts';
import { rereadWatched } from '../../platform/queries.ts';

/** Keeps the hub connected, and notices, chat and urgent calls up to date, while a user is logged in. */
export function Live({ login: { token, userId, isWorkerApproved } }: { login: Login }) {
  const isShutOut = useProfile().data?.needsTotp === true;
  useEffect(() => (isShutOut ? undefined : keepConnected(token)), [token, isShutOut]);
  // The hub does not replay missed events, so data is read again when the connection changes. If the hub closed because
  // the login ended, that read is also how the page finds out.
  useEffect(() => isLive.subscribe(() => navigator.onLine && rereadWatched()), []);
  useHubEvent('Refetch', rereadWatched);
  useLiveNotifications();
  useLiveChat(userId);
  useRecordedLanguage();
  return isWorkerApproved && <IncomingCalls />;
}
