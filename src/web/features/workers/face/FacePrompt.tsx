import { ScanFace } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { useVerification } from '../api.ts';
import { useFaceTexts } from './texts.ts';

/** Stays on an approved worker's home page for as long as there is no photo, on show or under review. */
export function FacePrompt() {
  const t = useFaceTexts();
  const { data: verification } = useVerification();
  if (!verification || verification.profileImage || verification.face?.status === 'pending') return null;
  return (
    <LinkRow
      to={paths.workerDetails}
      lead={<ScanFace size={24} />}
      title={t(verification.face?.status === 'rejected' ? 'promptAgain' : 'prompt')}
      detail={t('promptWhy')}
      isHighlighted
    />
  );
}
