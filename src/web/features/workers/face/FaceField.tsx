import { Camera, Images, Trash2 } from 'lucide-react';
import type { Verification } from '../../../../contract/api/workers/verification.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import example from './example.svg';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { FieldError } from '../../../ui/forms/Field.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { FilePicker, LocalPhoto } from '../../../ui/pictures/Photo.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { useVerificationTexts } from '../verification-texts.ts';
import { VerificationBadge } from '../VerificationStatus.tsx';
import { useFaceTexts } from './texts.ts';

interface Props {
  verification: Verification;
  unsent: Blob | undefined;
  error: string | undefined;
  onPick: (file: File) => void;
  onDiscard: () => void;
}

function stateOf({ face, isVendorApproved, hasPassedFaceCheck }: Verification) {
  if (!face || face.status === 'rejected') return 'tips';
  if (face.status === 'approved') return 'checked';
  if (!isVendorApproved) return 'withId';
  return hasPassedFaceCheck ? 'waiting' : 'shownUnchecked';
}

/** The face photo in the ID's form. It is round, as customers will see it. */
export function FaceField({ verification, unsent, error, onPick, onDiscard }: Props) {
  const t = useFaceTexts();
  const ids = useVerificationTexts();
  const controls = useControlTexts();
  const { face, profileImage } = verification;
  const frame = 'size-28 flex-none rounded-full bg-sand-100 object-cover';
  const hasPhoto = Boolean(unsent ?? face?.url);
  const pickFirst = ([file]: File[]) => file && onPick(file);
  const badge = unsent ? (
    <Badge tone="info" icon={Camera}>
      {ids('unsent')}
    </Badge>
  ) : (
    <VerificationBadge status={face?.status ?? 'unsubmitted'} />
  );

  return (
    <div data-fault={error && ''}>
      <Section title={t('title')} aside={badge} className="card p-4">
        <div className="flex items-center gap-4">
          {unsent ? (
            <LocalPhoto photo={unsent} alt={t('title')} className={frame} />
          ) : (
            <img src={face?.url ?? example} alt={t(face?.url ? 'title' : 'example')} className={frame} />
          )}
          <p className="text-sm text-muted">{t(unsent ? 'tips' : stateOf(verification))}</p>
        </div>
        {face?.reasonRejection && !unsent && (
          <p className="text-sm font-bold text-danger">
            <UserText>{face.reasonRejection}</UserText>
          </p>
        )}
        {profileImage && profileImage !== face?.url && (
          <p className="flex items-center gap-3 rounded-control bg-sand-50 p-2 text-sm">
            <Avatar name="" photo={profileImage} size="small" />
            {t('stillShown')}
          </p>
        )}
        <FieldError>{error}</FieldError>
        <div className="grid grid-cols-2 gap-2">
          <FilePicker variant={hasPhoto ? 'tint' : 'primary'} icon={Camera} capture="user" onPick={pickFirst}>
            {ids(hasPhoto ? 'retake' : 'takePhoto')}
          </FilePicker>
          <FilePicker icon={Images} onPick={pickFirst}>
            {ids('fromGallery')}
          </FilePicker>
          {unsent && (
            <Button variant="quiet" icon={Trash2} onClick={onDiscard} className="col-span-2">
              {controls('removePicture')}
            </Button>
          )}
        </div>
      </Section>
    </div>
  );
}
