import { api } from '../../platform/api.ts';
import { createSignal } from '../../ui/signal.ts';

const isSupported = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export const permission = createSignal<NotificationPermission | 'unsupported'>(
  isSupported ? Notification.permission : 'unsupported',
);

/** Browsers allow this only in response to a tap. */
export async function askForPush(): Promise<void> {
  permission.set(await Notification.requestPermission());
  await subscribe();
}

/**
 * Subscribes this browser for the current login, if the user has allowed pushes. Repeating it is harmless, and renews
 * an expired subscription.
 */
export async function subscribe(): Promise<void> {
  if (permission.get() !== 'granted') return;
  const { pushManager } = await navigator.serviceWorker.ready;
  const { vapidPublicKey } = await api('GET /api/notifications/settings', {});
  const options = { userVisibleOnly: true, applicationServerKey: vapidPublicKey };
  const subscription = await pushManager.subscribe(options).catch(async (error: unknown) => {
    // A subscription made with another server key must be removed first.
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return pushManager.subscribe(options);
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  await api('PUT /api/notifications/web-push', { body: { endpoint: subscription.endpoint, keys: { p256dh, auth } } });
}
