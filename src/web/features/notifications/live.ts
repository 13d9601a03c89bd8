import { useEffect } from 'react';
import { useHubEvent } from '../../platform/hub.ts';
import { rereadAll } from '../../platform/queries.ts';
import { toastLink } from '../../ui/toasts.ts';
import { subscribe } from './push.ts';

export function useLiveNotifications(): void {
  useHubEvent('ReceiveNotification', ({ text, link }) => {
    toastLink(text, link);
    rereadAll();
  });
  // If this fails, the next page load tries again.
  useEffect(() => void subscribe().catch(() => undefined), []);
}
