import { Camera, CircleCheck, CircleX, Hourglass, IdCard } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verification } from '../../../contract/api/workers/verification.ts';
import type { VerificationStatus } from '../../../contract/rules/lifecycles/verification.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { Badge } from '../../ui/Badge.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { UserText } from '../../ui/Text.tsx';
import { useVerificationTexts } from './verification-texts.ts';

const looks = {
  unsubmitted: { tone: 'info', icon: IdCard },
  pending: { tone: 'waiting', icon: Hourglass },
  approved: { tone: 'success', icon: CircleCheck },
  rejected: { tone: 'danger', icon: CircleX },
} as const;

export function VerificationBadge({ status }: { status: VerificationStatus }) {
  const t = useVerificationTexts();
  return <Badge {...looks[status]}>{t(status)}</Badge>;
}

export function VerificationNotice({
  verification: { status, reasonRejection },
  actions,
}: {
  verification: Verification;
  actions?: ReactNode;
}) {
  const t = useVerificationTexts();
  return (
    <Notice {...looks[status]} title={t(`${status}Title`)} actions={actions}>
      {status === 'rejected' ? <UserText>{reasonRejection ?? ''}</UserText> : t(`${status}Text`)}
    </Notice>
  );
}

export function VerificationLink({ status, onClick }: { status: VerificationStatus; onClick?: () => void }) {
  const t = useVerificationTexts();
  const needsPhotos = status === 'unsubmitted' || status === 'rejected';
  return (
    <ButtonLink to={paths.workerDetails} icon={needsPhotos ? Camera : IdCard} onClick={onClick}>
      {t(needsPhotos ? 'uploadNow' : 'seeStatus')}
    </ButtonLink>
  );
}
