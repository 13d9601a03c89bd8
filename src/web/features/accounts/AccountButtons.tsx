import clsx from 'clsx';
import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { useCommonTexts } from '../../i18n/common.ts';
import { hasUnsentMessages } from '../../shared/accounts/device.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { Button, type Look } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { logOut } from './api.ts';
import { LanguageButton } from './LanguageButton.tsx';

export function LogoutButton({ variant = 'quietDanger', className }: Look) {
  const t = useShellTexts();
  const common = useCommonTexts();
  const [isAsking, setAsking] = useState(false);
  const [isLeaving, setLeaving] = useState(false);

  function leave(): void {
    setLeaving(true);
    void logOut();
  }
  return (
    <>
      <Button
        variant={variant}
        icon={LogOut}
        isBusy={isLeaving}
        className={className}
        onClick={() => void hasUnsentMessages().then((wouldLose) => (wouldLose ? setAsking(true) : leave()))}
      >
        {t('logOut')}
      </Button>
      {isAsking && (
        <Dialog title={t('unsentTitle')} onClose={() => setAsking(false)}>
          <p>{t('unsentNote')}</p>
          <Button variant="danger" isBusy={isLeaving} onClick={leave}>
            {t('logOut')}
          </Button>
          <Button variant="quiet" onClick={() => setAsking(false)}>
            {common('notNow')}
          </Button>
        </Dialog>
      )}
    </>
  );
}

export function AccountButtons({ className }: { className?: string }) {
  return (
    <div className={clsx('grid grid-cols-2 card p-1', className)}>
      <LanguageButton />
      <LogoutButton />
    </div>
  );
}
