import { BellRing } from 'lucide-react';
import { useAction } from '../../platform/actions.ts';
import { useDismissal } from '../../platform/storage/dismissal.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { askForPush, permission } from './push.ts';
import { useNotificationTexts } from './texts.ts';

/** Asks in the page before the browser does, because a browser that has been refused never asks again. */
export function PushInvitation({ about }: { about: 'inviteForOffers' | 'inviteForRequests' }) {
  const t = useNotificationTexts();
  const [isDismissed, dismiss] = useDismissal('taamol_push_dismissed');
  const ask = useAction(askForPush, { failed: t('pushFailed') });
  if (permission.useValue() !== 'default' || isDismissed) return null;

  const actions = (
    <>
      <Button isBusy={ask.isPending} onClick={() => ask.mutate()} className="px-2!">
        {t('turnOn')}
      </Button>
      <Button variant="quiet" onClick={dismiss}>
        {t('later')}
      </Button>
    </>
  );
  return <Notice tone="info" icon={BellRing} title={t(about)} actions={actions} />;
}
