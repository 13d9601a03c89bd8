import { useEffect, useEffectEvent, useState } from 'react';
import { useMatch } from 'react-router';
import type { Verification } from '../../../contract/api/workers/verification.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { readLogin, setWorkerApproved } from '../../platform/login.ts';
import { readStored, store } from '../../platform/storage/storage.ts';
import idFront from '../../ui/art/id-front.svg';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { toast } from '../../ui/toasts.ts';
import { useVerification } from './api.ts';
import { useVerificationTexts } from './verification-texts.ts';
import { VerificationLink, VerificationNotice } from './VerificationStatus.tsx';

const WARNING_MS = 5000;
const DISMISSAL_KEY = 'taamol_verification_dismissed';

/** Which rejection, if any, the worker had seen on dismissing the dialog. */
interface Dismissal {
  rejection: string | null;
}

function rejectionOf({ version, reasonRejection }: Verification): string | null {
  return reasonRejection && `${version} ${reasonRejection}`;
}

/** Watches for a worker's approval. Until then, the worker is warned on opening the app, and then asked to verify. */
export function VerificationPrompt() {
  const t = useVerificationTexts();
  const { data: verification } = useVerification();
  const isOnIdPage = useMatch(paths.workerDetails) !== null;
  const [hasWarned, setWarned] = useState(false);
  const [dismissal, setDismissal] = useState(() => readStored<Dismissal>(DISMISSAL_KEY));
  const isApproved = verification?.isVendorApproved;

  const announce = useEffectEvent(() => {
    if (isApproved && !readLogin()?.isWorkerApproved) toast(t('approvedTitle'));
    if (!isApproved && !isOnIdPage) toast(t('warning'), 'warning', WARNING_MS);
  });

  useEffect(() => {
    if (isApproved === undefined) return undefined;
    announce();
    setWorkerApproved(isApproved);
    const timer = setTimeout(() => setWarned(true), WARNING_MS);
    return () => clearTimeout(timer);
  }, [isApproved]);

  const rejection = verification ? rejectionOf(verification) : null;
  const isUnseen =
    verification !== undefined &&
    !isApproved &&
    (!dismissal || (rejection !== null && rejection !== dismissal.rejection));

  function dismiss(): void {
    store(DISMISSAL_KEY, { rejection });
    setDismissal({ rejection });
  }

  // The ID page says all that the dialog would, so being there counts as having seen the dialog.
  if (isUnseen && isOnIdPage) dismiss();
  if (!isUnseen || isOnIdPage || !hasWarned) return null;

  return (
    <Dialog title={t('title')} onClose={dismiss}>
      <img src={idFront} alt="" width={320} height={200} className="mx-auto w-48 rounded-card bg-sand-100 p-2" />
      <VerificationNotice verification={verification} />
      <div className="grid gap-2">
        <VerificationLink status={verification.status} onClick={dismiss} />
        <Button variant="quiet" onClick={dismiss}>
          {t('later')}
        </Button>
      </div>
    </Dialog>
  );
}
