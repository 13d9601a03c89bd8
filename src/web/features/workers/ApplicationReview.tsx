import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Application } from '../../../contract/api/workers/verification.ts';
import { type IdSide, idSides, type ReviewStatus } from '../../../contract/rules/lifecycles/verification.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useApi } from '../../platform/queries.ts';
import { StaffNotes } from '../../shared/console/notes/StaffNotes.tsx';
import { DetailHeader } from '../../shared/console/DetailHeader.tsx';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { useCoverage } from '../../shared/workers/coverage.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Phone } from '../../ui/Text.tsx';
import { ApprovalPanel, RejectionPanel } from './DecisionPanels.tsx';
import { FaceReview } from './face/FaceReview.tsx';
import { IdPicture } from './IdPicture.tsx';
import { VerificationBadge } from './VerificationStatus.tsx';

interface Props {
  /** Shown above the ID of an enrolled worker who has not claimed the account. */
  ifUnclaimed: ReactNode;
  /** That worker's face photo, which the enrolment holds until the claim. */
  enrolledFace: ReactNode;
  onDecided: () => void;
}

export function ApplicationReview({ userId, ...props }: Props & { userId: string }) {
  const application = useApi('GET /api/admin/workers/{userId}', { params: { userId } }, { gcTime: 0 });
  // A newer upload restarts the review, so that no mark carries over to a picture that the admin has not seen.
  return (
    <Loaded query={application}>
      {(data) => <Review key={`${userId} ${data.version} ${data.face?.version}`} application={data} {...props} />}
    </Loaded>
  );
}

function Review({ application, ifUnclaimed, enrolledFace, onDecided }: Props & { application: Application }) {
  const t = useConsoleTexts();
  const format = useFormat();
  const { name, status, submittedAt } = application;
  const [marks, setMarks] = useState<Record<IdSide, ReviewStatus | undefined>>({
    front: application.front?.status,
    back: application.back?.status,
  });
  const isOpen = status === 'pending';

  return (
    <>
      <DetailHeader
        back={paths.admin.workers()}
        lead={<Avatar name={name} />}
        title={name}
        badge={<VerificationBadge status={status} />}
      >
        {submittedAt && t('submitted', { when: format.moment(submittedAt) })}
      </DetailHeader>
      <Particulars application={application} />
      {application.isUnclaimed && ifUnclaimed}
      {application.isIdNumberTaken && <Notice tone="danger">{t('idNumberTaken')}</Notice>}
      <FaceReview application={application} enrolledFace={enrolledFace} onDecided={onDecided} />
      <div className="grid gap-4 md:grid-cols-2">
        {idSides.map(
          (side) =>
            application[side] && (
              <IdPicture
                key={side}
                side={side}
                picture={application[side]}
                mark={marks[side]}
                onMark={isOpen ? (mark) => setMarks({ ...marks, [side]: mark }) : undefined}
              />
            ),
        )}
      </div>
      {isOpen && (
        <div className="grid gap-4 md:grid-cols-[2fr_3fr]">
          <ApprovalPanel application={application} marks={marks} onDecided={onDecided} />
          <RejectionPanel application={application} marks={marks} onDecided={onDecided} />
        </div>
      )}
      <StaffNotes about={{ userId: application.userId }} />
    </>
  );
}

function Particulars({ application }: { application: Application }) {
  const t = useConsoleTexts();
  const { homeOf, within } = useCoverage();
  const [isShown, setShown] = useState(false);
  const idNumber = application.idNumber ?? '';

  return (
    <dl className="flex flex-wrap justify-between gap-x-6 gap-y-3 card p-4">
      <Particular label={t('trade')}>{useServiceOf()(application.serviceId).name}</Particular>
      <Particular label={t('years')}>{application.experience}</Particular>
      <Particular label={t('area')}>{homeOf(application)}</Particular>
      <Particular label={t('reach')}>{application.reach ? within(application.reach) : t('byGovernorate')}</Particular>
      <Particular label={t('phone')}>
        <Phone>{application.phone}</Phone>
      </Particular>
      <Particular label={t('idNumber')}>
        <bdi dir="ltr">{isShown ? idNumber : idNumber.replace(/\d(?=\d{4})/g, '•')}</bdi>
        <IconButton
          icon={isShown ? EyeOff : Eye}
          label={t('showIdNumber')}
          aria-pressed={isShown}
          onClick={() => setShown(!isShown)}
          className="-my-3 -me-3 text-petrol-700"
        />
      </Particular>
    </dl>
  );
}

function Particular({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <dt className="text-xs text-muted">{label}</dt>
      <dd className="flex items-center font-bold">{children}</dd>
    </div>
  );
}
