import { api } from '../../platform/api.ts';
import { createSignal } from '../../ui/signal.ts';

const isSupported = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export const permission = createSignal<NotificationPermission | 'unsupported'>(
  isSupported ? Notification.permission : 'unsupported',
);

/** Must follow a tap. */
export async function askForPush(): Promise<void> {
  permission.set(await Notification.requestPermission());
  await subscribe();
}

/** Ties this browser to the present login, if she has allowed pushes. Repeating it is harmless, and mends a lapsed subscription. */
export async function subscribe(): Promise<void> {
  if (permission.get() !== 'granted') return;
  const { pushManager } = await navigator.serviceWorker.ready;
  const { vapidPublicKey } = await api('GET /api/notifications/settings', {});
  const options = { userVisibleOnly: true, applicationServerKey: vapidPublicKey };
  const subscription = await pushManager.subscribe(options).catch(async (error: unknown) => {
    // One that was made with another key stands in the way.
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return pushManager.subscribe(options);
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  await api('PUT /api/notifications/web-push', { body: { endpoint: subscription.endpoint, keys: { p256dh, auth } } });
}
