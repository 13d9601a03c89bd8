import { X } from 'lucide-react';
import { useRegisterSW } from 'virtual:pwa-register/react';
import { HOUR } from '../../../contract/cairo-time.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useInstallTexts } from '../../i18n/install.ts';
import { Button, IconButton } from '../../ui/Button.tsx';

/** Registers the service worker. A new version waits for her word, since taking it reloads the page. */
export default function UpdatePrompt() {
  const t = useInstallTexts();
  const common = useCommonTexts();
  const {
    needRefresh: [isWaiting, setWaiting],
    updateServiceWorker,
  } = useRegisterSW({
    // An installed app can stay open for weeks.
    onRegisteredSW: (_address, registration) =>
      void setInterval(() => void registration?.update().catch(() => undefined), HOUR),
  });
  if (!isWaiting) return null;

  function update(): void {
    // The library reloads only a page that a worker was already serving when it opened.
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    void updateServiceWorker();
  }

  return (
    <div
      role="status"
      className="flex items-center justify-center gap-1 bg-petrol-100 ps-4 text-sm font-bold print:hidden"
    >
      {t('newVersion')}
      <Button variant="quiet" onClick={update} className="underline">
        {t('update')}
      </Button>
      <IconButton icon={X} label={common('close')} onClick={() => setWaiting(false)} />
    </div>
  );
}
