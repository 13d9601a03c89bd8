import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Application } from '../../../../contract/api/workers/verification.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import example from './example.svg';
import { Button } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { VerificationBadge } from '../VerificationStatus.tsx';
import { faceReasons, useFaceReviewTexts } from './review-texts.ts';

interface Props {
  application: Application;
  /** The photo that an unclaimed enrolment holds. */
  enrolledFace: ReactNode;
  /** Called for an approved worker, of whom nothing else is left to review. */
  onDecided: () => void;
}

/** The face photo, right above the front of the ID. An applicant's is approved together with the ID. */
export function FaceReview({ application, enrolledFace, onDecided }: Props) {
  const t = useFaceReviewTexts();
  const format = useFormat();
  const { face, profileImage, isUnclaimed, isVendorApproved } = application;
  const isPending = face?.status === 'pending';

  return (
    <Section title={t('title')} aside={face && <VerificationBadge status={face.status} />} className="card p-4">
      <div className="flex flex-wrap gap-4">
        <div className="size-36 flex-none overflow-hidden rounded-control bg-sand-100 *:size-full">
          {isUnclaimed && face?.status !== 'rejected' ? (
            enrolledFace
          ) : (
            <img src={face?.url ?? example} alt={face?.url ? t('title') : ''} />
          )}
        </div>
        <div className="flex min-w-32 flex-1 flex-col gap-3 text-sm">
          {!face && <p className="text-muted">{t('none')}</p>}
          {face?.reasonRejection && <UserText className="text-danger">{face.reasonRejection}</UserText>}
          {isPending && (
            <p className="text-muted">
              {t('sent', { when: format.moment(face.sentAt) })}. {t(noteOf(application))}
            </p>
          )}
          {profileImage && profileImage !== face?.url && (
            <p className="flex items-center gap-3">
              <Avatar name="" photo={profileImage} />
              {t('present')}
            </p>
          )}
        </div>
        {isPending && (
          <Decision application={application} version={face.version} onDone={() => isVendorApproved && onDecided()} />
        )}
      </div>
    </Section>
  );
}

function noteOf({ isVendorApproved, isUnclaimed, hasPassedFaceCheck }: Application) {
  if (!isVendorApproved) return 'withId';
  if (isUnclaimed) return 'afterClaim';
  return hasPassedFaceCheck ? 'notShown' : 'shownNow';
}

function Decision({ application, version, onDone }: { application: Application; version: number; onDone: () => void }) {
  const t = useFaceReviewTexts();
  const shared = useConsoleTexts();
  const { userId, lang, isVendorApproved } = application;
  const params = { userId };
  const approve = useAction(() => api('POST /api/admin/workers/{userId}/face/approve', { params, body: { version } }), {
    done: t('approved'),
    onDone,
  });

  async function reject(reason: string): Promise<void> {
    await api('POST /api/admin/workers/{userId}/face/reject', { params, body: { version, reason } });
    onDone();
  }

  return (
    <div className="flex w-full gap-2 *:flex-auto md:w-44 md:flex-col md:justify-end md:*:flex-none">
      {isVendorApproved && (
        <Button icon={Check} isBusy={approve.isPending} onClick={() => approve.mutate()} className="px-2!">
          {t('approve')}
        </Button>
      )}
      <Opens variant="outline" icon={X} label={t('reject')} className="px-2!">
        {(close) => (
          <ReasonSheet
            title={t('reject')}
            note={t('rejectNote')}
            label={shared('messageToWorker')}
            phrases={faceReasons.map((reason) => reason[lang])}
            confirm={shared('reject')}
            isDangerous
            draft={`face-rejection:${userId}`}
            run={reject}
            done={shared('rejectedToast')}
            onClose={close}
          />
        )}
      </Opens>
    </div>
  );
}
