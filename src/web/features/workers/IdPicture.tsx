import { Check, RotateCw, X, ZoomIn } from 'lucide-react';
import { useState } from 'react';
import type { Application } from '../../../contract/api/workers/verification.ts';
import type { IdSide, ReviewStatus } from '../../../contract/rules/lifecycles/verification.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { Section } from '../../ui/Page.tsx';
import { useVerificationTexts } from './verification-texts.ts';
import { VerificationBadge } from './VerificationStatus.tsx';

interface Props {
  side: IdSide;
  picture: NonNullable<Application[IdSide]>;
  mark: ReviewStatus | undefined;
  /** Absent once the application has been decided. */
  onMark?: (mark: ReviewStatus) => void;
}

export function IdPicture({ side, picture, mark, onMark }: Props) {
  const t = useConsoleTexts();
  const statuses = useVerificationTexts();
  const [turns, setTurns] = useState(0);
  const [isZoomed, setZoomed] = useState(false);

  const image = (
    <div className="[container-type:size] relative grid aspect-8/5 place-items-center overflow-hidden rounded-control bg-sand-100">
      <img
        src={picture.url}
        alt={t(side)}
        className={
          turns % 2 === 0
            ? 'absolute h-[94cqh] w-[94cqw] object-contain'
            : 'absolute h-[94cqw] w-[94cqh] max-w-none object-contain'
        }
        style={{ rotate: `${turns * 90}deg` }}
      />
    </div>
  );
  const tools = (
    <div className="-my-2 -me-2 flex text-petrol-700">
      <IconButton icon={ZoomIn} label={t('zoom')} onClick={() => setZoomed(true)} />
      <IconButton icon={RotateCw} label={t('rotate')} onClick={() => setTurns(turns + 1)} />
    </div>
  );

  return (
    <Section title={t(side)} aside={tools} className="card p-4">
      {image}
      {onMark ? (
        <ChoiceGroup label={t(side)} isLabelHidden className="grid-cols-2">
          <Choice tone="success" name={side} checked={mark === 'approved'} onChange={() => onMark('approved')}>
            <Check size={18} />
            {statuses('approved')}
          </Choice>
          <Choice tone="danger" name={side} checked={mark === 'rejected'} onChange={() => onMark('rejected')}>
            <X size={18} />
            {statuses('rejected')}
          </Choice>
        </ChoiceGroup>
      ) : (
        <VerificationBadge status={picture.status} />
      )}
      {picture.reasonRejection && <p className="text-sm whitespace-pre-line text-danger">{picture.reasonRejection}</p>}
      {isZoomed && (
        <Dialog title={t(side)} isWide onClose={() => setZoomed(false)}>
          {image}
        </Dialog>
      )}
    </Section>
  );
}
