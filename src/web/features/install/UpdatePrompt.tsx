import { X } from 'lucide-react';
import { useCommonTexts } from '../../i18n/common.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { nextVersion, takeNextVersion } from './next-version.ts';
import { useInstallTexts } from './texts.ts';

/** A new version waits for the user to accept it, since switching to it reloads the page. */
export function UpdatePrompt() {
  const t = useInstallTexts();
  const common = useCommonTexts();
  if (!nextVersion.useValue()) return null;

  return (
    <div
      role="status"
      className="flex items-center justify-center gap-1 bg-petrol-100 ps-4 text-sm font-bold print:hidden"
    >
      {t('newVersion')}
      <Button variant="quiet" onClick={takeNextVersion} className="underline">
        {t('update')}
      </Button>
      <IconButton icon={X} label={common('close')} onClick={() => nextVersion.set(null)} />
    </div>
  );
}
