import { Camera, Images, Lightbulb, Lock, SendHorizontal, Trash2 } from 'lucide-react';
import { useEffect } from 'react';
import type { Verification } from '../../../contract/api/workers/verification.ts';
import { type IdSide, idSides } from '../../../contract/rules/lifecycles/verification.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { api } from '../../platform/api.ts';
import { useEditForm } from '../../platform/editing/edit-form.ts';
import { EditNotice } from '../../platform/editing/EditNotice.tsx';
import { useRules } from '../../platform/forms.ts';
import { mayBePhoto, shrinkPhoto } from '../../platform/photos.ts';
import { remember } from '../../platform/queries.ts';
import { useUnsent } from '../../platform/storage/unsent.ts';
import idBack from '../../ui/art/id-back.svg';
import idFront from '../../ui/art/id-front.svg';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { FieldError, TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { LocalPhoto, FilePicker } from '../../ui/pictures/Photo.tsx';
import { Fact } from '../../ui/Text.tsx';
import { FaceField } from './face/FaceField.tsx';
import { useFaceTexts } from './face/texts.ts';
import { useVerificationTexts } from './verification-texts.ts';
import { VerificationBadge } from './VerificationStatus.tsx';

const examples = { front: idFront, back: idBack };

/** Enough for the square that the server keeps. */
const FACE_SIDE = 900;

export function IdForm({ verification }: { verification: Verification }) {
  const t = useVerificationTexts();
  const common = useControlTexts();
  const rules = useRules();
  const faceTexts = useFaceTexts();
  const unsent = useUnsent('id');
  const isApproved = verification.status === 'approved';
  const isWanted = (side: IdSide) => (verification[side]?.status ?? 'rejected') === 'rejected';

  // A picture that was picked before its side was approved can never be sent.
  const isLocked = (side: IdSide) => verification[side]?.status === 'approved';
  const pickedFor = (side: IdSide) => (isLocked(side) ? undefined : unsent.kept[side]);
  const stale = idSides.find((side) => isLocked(side) && unsent.kept[side]);
  useEffect(() => void (stale && unsent.drop(stale)), [stale, unsent]);

  const { form, field, errorOf, values, unsaved, props, failure, isPending } = useEditForm({
    draft: 'id',
    stored: verification,
    // The pictures hold no value. They are fields so that an error can be shown beside its picture.
    valuesOf: ({ idNumber }) => ({ front: '', back: '', face: '', idNumber: idNumber ?? '' }),
    locked: isApproved ? ['idNumber'] : [],
    async save({ idNumber, seen }) {
      const [front, back, { face }] = [pickedFor('front'), pickedFor('back'), unsent.kept];
      return api('POST /api/Account/ids', {
        body: {
          idNumber,
          seen,
          front: front && (await shrinkPhoto(front)),
          back: back && (await shrinkPhoto(back)),
          face: face && (await shrinkPhoto(face, FACE_SIDE)),
        },
      });
    },
    done: isApproved ? faceTexts('sent') : t('sent'),
    failed: t('failed'),
    onDone(reply) {
      remember('GET /api/Account/ids', {}, reply);
      void unsent.dropAll();
      scrollTo(0, 0);
    },
  });
  for (const side of idSides)
    form.register(side, { validate: () => !isWanted(side) || Boolean(pickedFor(side)) || common('idImages') });
  const needsPhotos = idSides.some((side) => isWanted(side) || pickedFor(side));
  form.register('face');
  const hasIdToSend = !isApproved && (needsPhotos || values.idNumber !== verification.idNumber);

  async function pick(side: IdSide | 'face', file: File): Promise<void> {
    if (!mayBePhoto(file)) return form.setError(side, { message: common('notAnImage') });
    await unsent.keep(side, file);
    form.clearErrors(side);
  }

  const faceField = (
    <FaceField
      verification={verification}
      unsent={unsent.kept.face}
      error={errorOf('face')}
      onPick={(file) => void pick('face', file)}
      onDiscard={() => void unsent.drop('face')}
    />
  );
  const sending = (
    <>
      <Failure>{failure}</Failure>
      {(hasIdToSend || unsent.kept.face) && (
        <Button type="submit" variant="main" onwardIcon={SendHorizontal} isBusy={isPending}>
          {t('send')}
        </Button>
      )}
    </>
  );

  // Once the ID is approved, only the face photo can change, so it comes first.
  return (
    <Form {...props}>
      {isApproved && faceField}
      {isApproved && sending}
      <EditNotice unsaved={unsaved} labels={{ idNumber: t('idNumber') }} />
      {needsPhotos && (
        <Notice tone="waiting" icon={Lightbulb}>
          {t('tips')}
        </Notice>
      )}
      <div className="grid gap-4 md:grid-cols-2">
        {idSides.map((side) => (
          <Side
            key={side}
            side={side}
            stored={verification[side]}
            unsent={pickedFor(side)}
            error={errorOf(side)}
            onPick={(file) => void pick(side, file)}
            onDiscard={() => void unsent.drop(side)}
          />
        ))}
      </div>
      {!isApproved && faceField}
      <TextField
        label={t('idNumber')}
        hint={isApproved ? undefined : t('idNumberHint')}
        dir="ltr"
        inputMode="numeric"
        autoComplete="off"
        readOnly={isApproved}
        {...field('idNumber', rules.required)}
      />
      <Fact icon={Lock}>{t('privacy')}</Fact>
      {!isApproved && sending}
    </Form>
  );
}

interface SideProps {
  side: IdSide;
  stored: Verification[IdSide];
  unsent: Blob | undefined;
  error: string | undefined;
  onPick: (file: File) => void;
  onDiscard: () => void;
}

function Side({ side, stored, unsent, error, onPick, onDiscard }: SideProps) {
  const common = useControlTexts();
  const t = useVerificationTexts();
  const frame = 'aspect-8/5 w-full rounded-control bg-sand-100 object-contain p-2';
  const badge = unsent ? (
    <Badge tone="info" icon={Camera}>
      {t('unsent')}
    </Badge>
  ) : (
    <VerificationBadge status={stored?.status ?? 'unsubmitted'} />
  );
  const pickFirst = ([file]: File[]) => file && onPick(file);

  return (
    <div data-fault={error && ''}>
      <Section title={t(side)} aside={badge} className="h-full card p-4">
        {unsent ? (
          <LocalPhoto photo={unsent} alt={t(side)} className={frame} />
        ) : (
          <img src={stored?.url ?? examples[side]} alt={t(stored ? side : 'example')} className={frame} />
        )}
        {stored?.reasonRejection && !unsent && (
          <p className="text-sm font-bold whitespace-pre-line text-danger">{stored.reasonRejection}</p>
        )}
        <FieldError>{error}</FieldError>
        {stored?.status !== 'approved' && (
          <div className="mt-auto grid grid-cols-2 gap-2">
            <FilePicker
              variant={unsent || stored?.status === 'pending' ? 'tint' : 'primary'}
              icon={Camera}
              usesCamera
              onPick={pickFirst}
            >
              {t((unsent ?? stored) ? 'retake' : 'takePhoto')}
            </FilePicker>
            <FilePicker icon={Images} onPick={pickFirst}>
              {t('fromGallery')}
            </FilePicker>
            {unsent && stored && (
              <Button variant="quiet" icon={Trash2} onClick={onDiscard} className="col-span-2">
                {common('removePicture')}
              </Button>
            )}
          </div>
        )}
      </Section>
    </div>
  );
}
