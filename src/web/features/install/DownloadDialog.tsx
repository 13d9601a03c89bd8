import { Download, X } from 'lucide-react';
import { useId } from 'react';
import { useCommonTexts } from '../../i18n/common.ts';
import { useDismissal } from '../../platform/storage/dismissal.ts';
import { DOWNLOAD_DISMISSED_KEY } from '../../shared/accounts/device-keys.ts';
import { useSite, useSiteName } from '../../shared/site/site.ts';
import logo from '../../ui/art/logo-mark.svg';
import { Button, buttonStyle, IconButton } from '../../ui/Button.tsx';
import { installPrompt } from './install-prompt.ts';
import { useInstallTexts } from './texts.ts';

/** It is not modal, so the user can get on with the page without answering it. */
export function DownloadDialog() {
  const t = useInstallTexts();
  const common = useCommonTexts();
  const titleId = useId();
  const site = useSite().data;
  const name = useSiteName();
  const offer = installPrompt.useValue();
  const [isDismissed, dismiss] = useDismissal(DOWNLOAD_DISMISSED_KEY);
  if (!site || isDismissed || matchMedia('(display-mode: standalone)').matches) return null;

  function install(): void {
    void offer?.prompt?.();
    dismiss();
  }

  return (
    <dialog
      open
      aria-labelledby={titleId}
      className="fixed inset-x-3 top-auto bottom-21 z-30 m-0 flex w-auto animate-rise flex-col gap-2 card p-3 text-ink shadow-floating! md:start-auto md:bottom-4 md:w-96"
    >
      <div className="flex items-start gap-3">
        <img src={logo} alt="" className="size-12 rounded-control bg-petrol-700 p-2" />
        <div className="min-w-0 flex-1">
          <h2 id={titleId}>{t('title', { site: name })}</h2>
          <p className="text-sm text-muted">{t(site.appStoreUrl || offer ? 'why' : 'byMenu')}</p>
        </div>
        <IconButton icon={X} label={common('close')} onClick={dismiss} className="-me-2 -mt-2" />
      </div>
      {site.appStoreUrl ? (
        <a href={site.appStoreUrl} target="_blank" rel="noreferrer" onClick={dismiss} className={buttonStyle()}>
          <Download size={20} /> {t('download')}
        </a>
      ) : (
        offer && (
          <Button icon={Download} onClick={install}>
            {t('install')}
          </Button>
        )
      )}
    </dialog>
  );
}
